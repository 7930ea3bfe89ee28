import { isInParty, type Campaign, type Character, type Game } from '../engine/records'
import type { Table } from '../engine/table'
import { World, type Source } from '../engine/world'
import type { RuleSet } from '../rules/rule-set'
import type { Plan } from './plan'

/** All that a forecast needs, as plain data that can go to a worker. */
export interface Situation<G extends Game = Game> {
  campaign: Campaign<G>
  /** The party, and the plan's outsiders. */
  characters: Character<G>[]
  plan: Plan | null
}

export function sourceIn<G extends Game>({ campaign, characters, plan }: Situation<G>): Source<G> {
  const byId = new Map(characters.map((character) => [character.id, character]))
  const party = characters.filter(isInParty).map(({ id }) => id)
  return {
    campaign: () => campaign,
    characters: (id) => byId.get(id),
    encounters: () => undefined,
    prepared: () => undefined,
    imports: () => undefined,
    plans: () => plan ?? undefined,
    journal: () => undefined,
    party: () => party,
  }
}

/** Ids made in it start above any that a campaign could reach, so they clash with none. */
const UNREACHED_SERIAL = 2 ** 32

/** A world whose changes nobody keeps. */
export const scratchWorld = <G extends Game>(rules: RuleSet<G>, source: Source<G>, table: Table) =>
  new World(rules, source, table, UNREACHED_SERIAL)

/** Downtime can start only when the fight is over and everyone is out of danger, so that is what is planned for. */
export function afterTheDanger<G extends Game>(rules: RuleSet<G>, now: Situation<G>, table: Table): Situation<G> {
  const calm = { ...now, campaign: { ...now.campaign, encounter: null } }
  const world = scratchWorld(rules, sourceIn(calm), table)
  for (const character of world.party()) if (rules.danger(character)) rules.dealWithDanger(world, character.id)
  return { ...calm, characters: now.characters.map(({ id }) => world.character(id)) }
}
