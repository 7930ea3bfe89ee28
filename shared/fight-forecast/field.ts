import { startEncounter } from '../api/commands/encounter'
import { sourceIn } from '../downtime/snapshot'
import { isVehicle } from '../engine/bodies'
import { createGroup } from '../engine/characters'
import { SeededDice, seededTable } from '../engine/dice/seeded-table'
import { openEncounter } from '../engine/fight/encounters'
import { checkOnRoster } from '../engine/fight/line-up'
import { isFriendly, type Character, type Id } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import type { RuleSet } from '../engine/rule-set'
import { World, type Source } from '../engine/world'
import { arrivalOf, type Fight } from './fight'
import { move, type Move, type Tactics } from './rules'
import { WeaponTrials } from './weapon-trials'

export interface Wave {
  round: number
  who: Id[]
}

/** No campaign has a command 0, so ids made under it clash with none. They are also small, which makes them quick. */
export const OWN_COMMAND_ID = 0

/**
 * Records that share one layout in memory are far quicker to read and copy. Those read from JSON do, as long as their
 * state never gains a field, so each optional one is there from the start.
 */
function inOneLayout(rules: RuleSet, characters: Character[]): Character[] {
  const everyField = Object.fromEntries(Object.keys(rules.state.shape).map((field) => [field, undefined]))
  const copies: Character[] = JSON.parse(JSON.stringify(characters))
  return copies.map((one) => ({ ...one, state: { ...everyField, ...one.state } }))
}

/** Everyone in a fight, made once, as they stand before its first die. Each run starts from here. */
export class Field {
  readonly source: Source
  /** Null for a fight that is under way. */
  readonly opening: Move | null
  /** Those who are there at first. */
  readonly present: Id[]
  /** The earliest first. */
  readonly waves: Wave[]
  /** The living party members whose fate is forecast: all but vehicles. */
  readonly party: Character[]
  readonly friends: ReadonlySet<Id>
  readonly foes: ReadonlySet<Id>
  readonly trials: WeaponTrials
  /** Whether the game's `settle` must follow each move. It looks at everyone, so runs skip it when they can. */
  readonly settles: boolean

  constructor(
    readonly rules: RuleSet,
    readonly tactics: Tactics,
    readonly fight: Fight,
  ) {
    const { encounter, groups, initiators } = fight
    const campaign = { ...fight.campaign, encounter: encounter?.id ?? null, paused: [] }
    const sourceOf = (characters: Character[]): Source => ({
      ...sourceIn({ campaign, characters, plan: null }),
      encounters: (id) => (id === encounter?.id ? encounter : undefined),
    })
    const world = new World(rules, sourceOf(fight.characters), seededTable(new SeededDice(0)), OWN_COMMAND_ID)
    if (!encounter) openEncounter(world, { name: '' })

    const fighting = encounter?.order ?? []
    const comes = (id: Id) => !rules.isDead(world.character(id)) && !fighting.includes(id)
    const lines = groups.map((group) => {
      checkOnRoster(world, [group])
      return { ...group, ids: createGroup(world, group).filter(comes) }
    })
    this.waves = lines
      .flatMap(({ id, ids, reinforcement }) =>
        reinforcement && ids.length ? { round: arrivalOf(fight, id), who: ids } : [],
      )
      .sort((a, b) => a.round - b.round)
    const later = this.waves.flatMap(({ who }) => who)
    const first = new Set([...fighting, ...fight.who, ...lines.flatMap(({ ids }) => ids)])
    this.present = [...first].filter((id) => !later.includes(id))

    const everyone = inOneLayout(
      rules,
      [...this.present, ...later].map((id) => world.character(id)),
    )
    const living = everyone.filter((one) => !rules.isDead(one))
    this.party = living.filter((one) => one.side === 'party' && !isVehicle(one)).sort((a, b) => a.id - b.id)
    this.friends = new Set(living.filter(isFriendly).map(({ id }) => id))
    this.foes = new Set(everyone.flatMap(({ id, side }) => (side === 'enemy' ? id : [])))
    if (everyone.length > LIMITS.combatants) refuse(`A fight can have at most ${LIMITS.combatants} combatants.`)
    if (!this.party.length) refuse('No living party member is in this fight.')
    if (!this.foes.size) refuse('This fight has no enemy in it.')

    this.source = sourceOf(everyone)
    this.settles = everyone.some((one) => tactics.needsSettling?.(one))
    this.opening = encounter
      ? null
      : move(startEncounter, { ...startEncounter.input.parse({ name: 'The fight', initiators }), who: this.present })
    this.trials = new WeaponTrials(rules, tactics, campaign, everyone)
  }
}
