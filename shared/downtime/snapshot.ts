import type { Table } from '../engine/dice/table'
import { isInParty, type Campaign, type Character, type GameTypes } from '../engine/records'
import type { Plan } from '../engine/records/plan'
import type { RuleSet } from '../engine/rule-set'
import { World, type Source } from '../engine/world'

/** All that a forecast needs, as plain data that can go to a worker. */
export interface Snapshot<G extends GameTypes = GameTypes> {
  campaign: Campaign<G>
  /** The party, and the plan's outsiders. */
  characters: Character<G>[]
  plan: Plan | null
}

export function sourceIn<G extends GameTypes>({ campaign, characters, plan }: Snapshot<G>): Source<G> {
  const byId = new Map(characters.map((character) => [character.id, character]))
  const party = characters.filter(isInParty).map(({ id }) => id)
  return {
    campaign: () => campaign,
    characters: (id) => byId.get(id),
    encounters: () => undefined,
    prepared: () => undefined,
    imports: () => undefined,
    library: () => undefined,
    plans: () => plan ?? undefined,
    journal: () => undefined,
    party: () => party,
  }
}

/** Ids made in it start above any that a campaign could reach, so they clash with none. */
const UNREACHED_COMMAND_ID = 2 ** 32

/** A world whose changes nobody keeps. */
export const scratchWorld = <G extends GameTypes>(rules: RuleSet<G>, source: Source<G>, table: Table) =>
  new World(rules, source, table, UNREACHED_COMMAND_ID)

/** Downtime can start only when the fight is over and everyone is out of danger, so that is what is planned for. */
export function afterTheDanger<G extends GameTypes>(rules: RuleSet<G>, now: Snapshot<G>, table: Table): Snapshot<G> {
  const calm = { ...now, campaign: { ...now.campaign, encounter: null } }
  const world = scratchWorld(rules, sourceIn(calm), table)
  for (const character of world.party()) if (rules.danger(character)) rules.dealWithDanger(world, character.id)
  return { ...calm, characters: now.characters.map(({ id }) => world.character(id)) }
}
