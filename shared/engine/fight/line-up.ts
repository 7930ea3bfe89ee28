import { z } from 'zod'
import { createGroup, type Group } from '../characters'
import { isFriendly, type Character, type Encounter, type Id } from '../records'
import { whoField } from '../records/fields'
import type { PreparedGroup } from '../records/prepared-encounter'
import { refuse } from '../refusal'
import type { World } from '../world'
import { beginFight, joinFight, openEncounter, pausedWith } from './encounters'

export const STARTING_SIDES = ['party', 'enemy'] as const
export type StartingSide = (typeof STARTING_SIDES)[number]

/** Who started a fight: some characters, or all of one side. */
export const initiatorsSchema = z.union([whoField, z.enum(STARTING_SIDES)])

interface LineUp {
  who: Id[]
  groups: Group[]
  initiators: z.infer<typeof initiatorsSchema>
}

const muster = (world: World, who: Id[], groups: Group[]) => [
  ...new Set([...who, ...groups.flatMap((group) => createGroup(world, group))]),
]

export function startFight(world: World, details: Parameters<typeof openEncounter>[1], lineUp: LineUp): Encounter {
  const { who, groups, initiators } = lineUp
  const encounter = openEncounter(world, details)
  const ids = muster(world, who, groups)
  const startedIt = (id: Id) => {
    if (Array.isArray(initiators)) return initiators.includes(id)
    return initiators === 'party' ? isFriendly(world.character(id)) : world.character(id).side === 'enemy'
  }
  beginFight(world, ids, ids.filter(startedIt))
  return encounter
}

/** Adds them to the running fight, and gives their ids. */
export function bringIn(world: World, who: Id[], groups: Group[]): Id[] {
  const ids = muster(world, who, groups)
  joinFight(world, ids)
  return ids
}

/** Why a party member is left out of a new fight, or null if they are in it. */
export function whyLeftOut(world: World, character: Character): 'in a paused fight' | 'dead' | 'away' | null {
  if (pausedWith(world, character.id)) return 'in a paused fight'
  if (world.rules.isDead(character)) return 'dead'
  return character.away ? 'away' : null
}

/** All of the party who can come to a new fight. */
export const partyForAFight = (world: World): Id[] =>
  world.party().flatMap((member) => (whyLeftOut(world, member) ? [] : member.id))

/** Refuses a line whose template or character has been deleted. */
export function checkOnRoster(world: World, groups: readonly PreparedGroup[], fightName?: string): void {
  for (const { template, who, label } of groups) {
    const source = template ?? who
    if (source === null || world.characters.find(source)) continue
    const fight = fightName === undefined ? 'the fight' : `“${fightName}”`
    refuse(`${label || 'Someone'} has been deleted from the roster. Take that line out of ${fight} first.`)
  }
}
