import { isVehicle } from '../../../engine/bodies'
import { LIMITS } from '../../../engine/records/limits'
import { CONDITION_RULES, type RollKind } from '../conditions/condition-rules'
import type { SagaCharacter } from '../game'
import { PHYSICAL, sameWord, type Stat, type Use } from '../names'
import { half, isExhausted } from '../sheet/scores'
import { handlingOf, vehicleOf } from '../bodies/vehicles'

/** Boons if `count` is above 0, and banes if it is below. */
export interface Modifier {
  source: string
  count: number
  /** Of several that are cover, only the best counts. */
  cover?: boolean
}

export interface TestSpec {
  stat: Stat
  skill?: string | null
  specialisation?: string
  tn: number
  /** It is an opponent's roll, whose total becomes someone else's TN. */
  setsTn?: boolean
  panic?: boolean
  /** Added to the total. */
  modifier?: number
  /** Boons and banes that come from the situation, and not from the character. */
  extra?: readonly Modifier[]
  stressBoons?: number
  uses?: readonly Use[]
  attack?: 'melee' | 'ranged'
  /** The Str that its weapon needs. */
  needsStr?: number
}

/** Everything about a test that is known before the dice are rolled. */
export interface Pool {
  stat: number
  /** Null if the character lacks the skill that the test names, so that `stat` is halved. */
  rank: number | null
  /** A vehicle's unnamed crew roll it, so `stat` is its Crew Rating. */
  crewed?: true
  bonus: number
  modifiers: Modifier[]
  /** Boons less banes. */
  net: number
  dice: number
  /** How many of the last dice are Stress dice. */
  stressDice: number
  /** The ruined limb that fails it without a roll. */
  failsBy: string | null
}

/** The best rank in a skill, or null without it. Naming a specialisation rules out the others. */
export function rankIn({ sheet }: Pick<SagaCharacter, 'sheet'>, skill: string, field = ''): number | null {
  let best: number | null = null
  for (const { name, rank, specialisation } of sheet.skills) {
    const fits = !field || !specialisation || sameWord(field, specialisation)
    if (rank > (best ?? 0) && fits && sameWord(name, skill)) best = rank
  }
  return best
}

export function conditionModifiers({ state }: SagaCharacter, applies: (on: RollKind) => boolean): Modifier[] {
  const found: Modifier[] = []
  for (const { kind } of state.conditions) {
    const { name, modifier } = CONDITION_RULES[kind]
    if (modifier?.on.some(applies) && !found.some(({ source }) => source === name)) {
      found.push({ source: name, count: modifier.count })
    }
  }
  return found
}

/** The boons and banes that a character brings to a test. */
export function ownModifiers(
  character: SagaCharacter,
  { stat, skill, uses, attack, needsStr = 0 }: Omit<TestSpec, 'tn'>,
): Modifier[] {
  const found = conditionModifiers(
    character,
    (on) => on === 'test' || on === stat || on === attack || (on === 'attack' && attack !== undefined),
  )
  const add = (applies: unknown, source: string, count: number) => void (applies && found.push({ source, count }))

  add(PHYSICAL.includes(stat) && isExhausted(character), 'Fatigue', -1)
  add(character.sheet.armor.bulky && (stat === 'spd' || sameWord(skill ?? '', 'Athletics')), 'Bulky armor', -1)
  add(character.sheet.armor.powered && stat === 'str', 'Powered armor', 2)
  add(character.sheet.stats.str < needsStr && !isVehicle(character), 'Low Str', -1)
  for (const { title, traits } of character.state.effects) {
    for (const trait of traits) {
      if (trait.kind === 'bane') add(trait.stats.includes(stat), title, -trait.count)
      if (trait.kind === 'boon') add(trait.stats.includes(stat), title, trait.count)
      if (trait.kind === 'baneUsing') add(uses?.includes(trait.use), title, -trait.count)
    }
  }
  return found
}

/** The banes that every test of this stat takes. */
export const banesOn = (character: SagaCharacter, stat: Stat) =>
  ownModifiers(character, { stat }).reduce((banes, { count }) => banes + Math.max(0, -count), 0)

export const netOf = (modifiers: readonly Modifier[]) => modifiers.reduce((net, { count }) => net + count, 0)

export const diceFor = (net: number) => Math.min(LIMITS.dice, 1 + Math.abs(net))

export function poolFor(character: SagaCharacter, spec: TestSpec): Pool {
  const { skill, modifier = 0, extra = [], stressBoons = 0, uses } = spec
  const crewed = isVehicle(character)
  const rank = skill && !crewed ? rankIn(character, skill, spec.specialisation) : 0
  const whole = crewed ? vehicleOf(character.sheet).crewRating : character.sheet.stats[spec.stat]
  const stat = rank === null ? half(whole) : whole
  const modifiers = [...ownModifiers(character, spec), ...extra]
  if (crewed && sameWord(skill ?? '', 'Vehicles')) modifiers.push(...handlingOf(character.sheet))
  if (stressBoons) modifiers.push({ source: 'Stress', count: stressBoons })
  const net = netOf(modifiers)
  const ruined = character.state.effects.find(({ traits }) =>
    traits.some((trait) => trait.kind === 'fails' && uses?.includes(trait.use)),
  )
  return {
    stat,
    rank,
    bonus: stat + (rank ?? 0) + modifier,
    modifiers,
    net,
    dice: diceFor(net),
    // Banes cancel ordinary boons first.
    stressDice: Math.max(0, Math.min(stressBoons, net)),
    failsBy: ruined?.title ?? null,
    ...(crewed && { crewed }),
  }
}
