import { GROUP_SIZE, groupOf } from '../../../engine/fight/groups'
import type { Id } from '../../../engine/records'
import { isDown } from '../conditions/standing'
import { checkOf } from '../dice/pool'
import { rollCheck } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'

export const AMBUSH_BONUS = 6

export function rollInitiative(world: StarsWorld, who: Id, ambusher: boolean): number | null {
  const character = world.character(who)
  const started = { source: 'Started it', value: ambusher ? AMBUSH_BONUS : 0 }
  const check = checkOf(character, 'initiative', undefined, [started])
  return isDown(character) ? null : rollCheck(world, who, 'initiative', check, { title: 'Initiative' }).total
}

/** The Initiative that all of a group have, of those who still get turns, or null if they differ. */
export function sharedInitiative(group: StarsCharacter[]): number | null {
  const standing = group.filter((member) => !isDown(member))
  const [first = null, ...others] = new Set((standing.length ? standing : group).map(({ state }) => state.initiative))
  return others.length ? null : first
}

/** The copy whose Initiative a newcomer takes: one of a group that shares it, or the first minion of a new group. */
export function initiativeLeader(world: StarsWorld, who: Id, arriving: Id[]): StarsCharacter | undefined {
  if (isDown(world.character(who))) return undefined
  const group = groupOf(world, who, arriving)
  const newcomers = new Set(arriving)
  const old = group.filter(({ id }) => !newcomers.has(id))
  const settled = old.filter((member) => !isDown(member))
  if (old.length >= GROUP_SIZE && settled.length) return sharedInitiative(settled) === null ? undefined : settled[0]
  if (!world.character(who).minion) return undefined
  const place = arriving.indexOf(who)
  return group.find((member) => member.minion && !isDown(member) && arriving.indexOf(member.id) < place)
}
