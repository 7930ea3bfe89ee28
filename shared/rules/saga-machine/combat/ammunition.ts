import { outcome } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { joined } from '../../../engine/text/phrase'
import { whyNoAction } from '../conditions/recovery'
import type { SagaCharacter, SagaWorld } from '../game'
import type { Weapon } from '../sheet/sheet'
import type { State } from '../sheet/state'
import { payAp } from './ap'
import { costWords, type Cost } from './costs'

type Armed = Pick<SagaCharacter, 'sheet' | 'state'>

/** By name, so that the count survives a reordering of the sheet. Two weapons of one name are counted apart. */
function keyOf({ sheet }: Armed, weapon: Weapon): string {
  const namesakes = sheet.weapons.filter(({ name }) => name === weapon.name)
  return `${Math.max(0, namesakes.indexOf(weapon))} ${weapon.name}`
}

/** Null for a weapon whose shots are not counted. */
export const shotsLeft = (character: Armed, weapon: Weapon): number | null =>
  weapon.shots ? Math.max(0, weapon.shots - (character.state.fired?.[keyOf(character, weapon)] ?? 0)) : null

export const needsReloading = (character: Armed, weapon: Weapon) =>
  (shotsLeft(character, weapon) ?? Infinity) < weapon.shots

export const reloadAp = (weapon: Weapon) => weapon.reload ?? 1

/** The change that leaves so many shots in a weapon. */
export function shotsAt(character: Armed, weapon: Weapon, left: number): Pick<State, 'fired'> {
  const changed = keyOf(character, weapon)
  const fired: State['fired'] = {}
  for (const one of character.sheet.weapons) {
    if (!one.shots) continue
    const key = keyOf(character, one)
    const count = one.shots - Math.max(0, key === changed ? left : (shotsLeft(character, one) ?? 0))
    if (count > 0) fired[key] = count
  }
  return { fired }
}

/** A weapon that is renamed where it stands keeps its count. */
export function firedAfterEdit(before: Armed, after: Armed): State['fired'] {
  const { fired } = after.state
  if (!fired || before.sheet.weapons === after.sheet.weapons) return fired
  const keysOf = (character: Armed) => character.sheet.weapons.map((weapon) => keyOf(character, weapon))
  const [was, now] = [keysOf(before), keysOf(after)]
  function renamed(key: string): string {
    const successor = was.length === now.length ? now[was.indexOf(key)] : undefined
    return successor && !now.includes(key) && !was.includes(successor) ? successor : key
  }
  return Object.fromEntries(Object.entries(fired).map(([key, count]) => [renamed(key), count]))
}

export const reloaded = outcome<{ who: Id; weapon: string; shots: number; cost: Cost }>(
  'reloaded',
  ({ who, weapon, shots, cost }, people) => ({
    kind: 'turn',
    text: [`${people.name(who)} reloads ${weapon}`],
    detail: joined([costWords(cost), `Shots ${shots}`]),
    seen: `${people.name(who)} reloads`,
  }),
)

export function reload(world: SagaWorld, who: Id, weapon: Weapon): void {
  const character = world.character(who)
  const unable = whyNoAction(character)
  if (unable) refuse(unable)
  if (!weapon.shots) refuse(`${weapon.name} has no Shots to reload.`)
  if (!needsReloading(character, weapon)) refuse(`${character.name}’s ${weapon.name} is fully loaded.`)
  const cost = payAp(world, who, reloadAp(weapon))
  world.changeState(who, shotsAt(character, weapon, weapon.shots))
  world.report(reloaded, { who, weapon: weapon.name, shots: weapon.shots, cost })
}
