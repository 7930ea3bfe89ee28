import { known } from '../../../engine/actions/rules'
import { stressOver } from '../conditions/stress'
import type { StarsCharacter } from '../game'
import { traitName, TRAITS, type Trait } from '../names'
import { addUp, attribute, burdenTerms, traitScore, type Term } from '../sheet/scores'
import type { Sheet } from '../sheet/sheet'
import type { Effect, State } from '../sheet/state'

/** The five steps of advantage, from −2 to 2. */
export const ADVANTAGE_NAMES = ['One die fewer', '−3', 'Neutral', '+3', 'One die more'] as const

export const onScale = (steps: number) => Math.max(-2, Math.min(2, steps))

export const advantageName = (steps: number) => ADVANTAGE_NAMES[onScale(steps) + 2] ?? ''

/** What a decision roll is made of, before advantage and Luck. */
export interface Check {
  terms: Term[]
  /** Steps of advantage that the situation gives. */
  advantage?: number
  /** The least total that succeeds. None in a contest, or for initiative. */
  target?: number
}

export interface Pool {
  dice: number
  terms: Term[]
  bonus: number
  /** Where it stands on the scale, and how many of the steps the situation gave. */
  advantage: number
  given: number
}

export function poolFor(check: Check, moreAdvantage = 0): Pool {
  const { advantage: given = 0 } = check
  const advantage = onScale(given + moreAdvantage)
  const flat =
    Math.abs(advantage) === 1 ? [{ source: advantage > 0 ? 'Advantage' : 'Disadvantage', value: 3 * advantage }] : []
  const terms = [...check.terms, ...flat]
  return { dice: 2 + Math.trunc(advantage / 2), terms, bonus: addUp(terms), advantage, given }
}

/** What every decision roll of the character’s takes. */
function rollPenalties(character: StarsCharacter): Term[] {
  const over = stressOver(character)
  return [...burdenTerms(character, ({ rolls }) => rolls), ...(over ? [{ source: 'Stressed', value: -over }] : [])]
}

/** The score that is rolled, then whatever else counts, then the penalties. */
export const termsFor = (character: StarsCharacter, own: Term, more: Term[] = []): Term[] => [
  own,
  ...more.filter(({ value }) => value !== 0),
  ...rollPenalties(character),
]

export const checkOf = (character: StarsCharacter, trait: Trait, target?: number, more: Term[] = []): Check => ({
  terms: termsFor(character, { source: traitName(trait), value: traitScore(character, trait) }, more),
  target,
})

/** FORT counts for life and for air even while Unconscious. */
export const lifeCheck = (character: StarsCharacter, target: number, more: Term[] = []): Check => ({
  terms: termsFor(character, { source: 'FORT', value: attribute(character, 'fort', true) }, more),
  target,
})

export const kitCheck = (medic: StarsCharacter, target: number, bandage = false): Check =>
  checkOf(medic, 'kno', target, [{ source: 'Medic Training', value: medic.sheet.medicTraining && !bandage ? 2 : 0 }])

export const traitOf = ({ stat }: { stat: string }) => known(TRAITS, stat, 'attribute')

const lastCheck = new WeakMap<Sheet, { state: State; stat: string; terms: Term[] }>()

/** A hazard asks the same of an unchanged character hour after hour, in every run of a forecast. */
function rememberedTerms(character: StarsCharacter, { stat }: { stat: string }): Term[] {
  const { sheet, state } = character
  const last = lastCheck.get(sheet)
  if (last?.state === state && last.stat === stat) return last.terms
  const { terms } = checkOf(character, traitOf({ stat }))
  lastCheck.set(sheet, { state, stat, terms })
  return terms
}

/** A roll that an action or an effect calls for. A weakness to what the `effect` exposes one to is a die fewer. */
export function checkAgainst(
  character: StarsCharacter,
  roll: { stat: string },
  target?: number,
  effect?: Effect,
): Check {
  const isWeak = effect?.exposure !== undefined && character.sheet.weak.includes(effect.exposure)
  return { terms: rememberedTerms(character, roll), target, advantage: isWeak ? -2 : 0 }
}
