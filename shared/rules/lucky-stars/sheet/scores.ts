import { LIMITS } from '../../../engine/records/limits'
import { capitalised } from '../../../engine/text/phrase'
import { CONDITION_RULES, conditionName, type Burden } from '../conditions/condition-rules'
import { hasNoLegs, suffers } from '../conditions/standing'
import { GIVEN_CONDITIONS, SIZES, type Attribute, type GivenCondition, type Trait } from '../names'
import type { Sheet } from './sheet'
import type { State } from './state'

/** Without a state she is unhurt, so that an editor can ask of someone who does not exist yet. */
export interface Scored {
  sheet: Sheet
  state?: State
}

/** One part of a sum, so that a total can explain itself. */
export interface Term {
  source: string
  value: number
  /** Its source already shows how the value comes about. */
  worked?: boolean
}

export const addUp = (terms: readonly Term[]) => terms.reduce((total, { value }) => total + value, 0)

const unlessZero = (source: string, value = 0): Term[] => (value ? [{ source, value }] : [])

const has = ({ state }: Scored, kind: GivenCondition) => state !== undefined && suffers({ state }, kind)

/** What her conditions add to one number. However many instances she has of one, it counts once. */
export function burdenTerms(character: Scored, pick: (burden: Burden) => number | undefined): Term[] {
  const { state } = character
  if (!state || state.conditions.length + state.wounds.length + state.effects.length === 0) return []
  return [
    ...GIVEN_CONDITIONS.filter((kind) => pick(CONDITION_RULES[kind]) && has(character, kind)).flatMap((kind) =>
      unlessZero(conditionName(kind), pick(CONDITION_RULES[kind])),
    ),
    ...state.effects.flatMap((effect) => unlessZero(effect.title, pick(effect))),
  ]
}

const sizeShift = ({ sheet }: Scored) => 2 * (SIZES.indexOf(sheet.size) - SIZES.indexOf('medium'))

/** With `awake`, as if she were conscious: her body goes on fighting for life and air when she is not. */
export function attributeTerms(character: Scored, name: Attribute, awake = false): Term[] {
  const { sheet } = character
  const nimble = name === 'agi' || name === 'dex'
  if (!awake && has(character, 'unconscious')) return [{ source: 'Unconscious', value: 0 }]
  if (nimble && has(character, 'immobilized')) return [{ source: 'Immobilized', value: 0 }]
  const size = name === 'str' ? sizeShift(character) : name === 'agi' ? -sizeShift(character) : 0
  return [
    { source: 'Base', value: sheet.attributes[name] },
    ...unlessZero(capitalised(sheet.size), size),
    ...unlessZero('Armor', nimble ? sheet.armor.penalty : 0),
    ...burdenTerms(character, ({ attributes }) => attributes?.[name]),
  ]
}

export const attribute = (character: Scored, name: Attribute, awake = false) =>
  addUp(attributeTerms(character, name, awake))

const term = (character: Scored, name: Attribute): Term => ({
  source: name.toUpperCase(),
  value: attribute(character, name),
})

const bonus = (character: Scored, name: Attribute): Term => ({
  source: `${name.toUpperCase()} bonus`,
  value: Math.max(0, attribute(character, name)),
})

/** It follows the sheet, and never a condition. */
function halfWithLevel({ sheet }: Scored, name: Attribute): Term {
  const { level } = sheet
  const score = attribute({ sheet }, name)
  return {
    source: `(Level ${level} + ${name.toUpperCase()} ${score}) ÷ 2, rounded down${level + score < 2 ? ', at least 1' : ''}`,
    worked: true,
    value: Math.max(1, Math.floor((level + score) / 2)),
  }
}

function strideTerms(character: Scored): Term[] {
  const agility = attribute(character, 'agi')
  if (agility < 0) return [{ source: 'Negative AGI', value: 15 }]
  return [{ source: 'Base', value: 20 }, ...unlessZero('5 × AGI bonus', 5 * agility)]
}

export type Score = keyof Sheet['modifiers']

const SCORES: Record<Score, { least: number; terms(character: Scored): Term[] }> = {
  def: {
    least: 1,
    terms: (her) => [
      bonus(her, 'agi'),
      bonus(her, 'fort'),
      ...unlessZero('Armor', her.sheet.armor.def),
      ...burdenTerms(her, ({ def }) => def),
    ],
  },
  vit: { least: 1, terms: (her) => [halfWithLevel(her, 'fort')] },
  threshold: { least: 1, terms: (her) => [halfWithLevel(her, 'will')] },
  initiative: { least: -Infinity, terms: (her) => [term(her, 'agi'), term(her, 'dex'), term(her, 'ins')] },
  grapple: {
    least: -Infinity,
    terms: (her) => [term(her, 'str'), term(her, 'agi'), ...unlessZero(capitalised(her.sheet.size), sizeShift(her))],
  },
  ap: { least: 0, terms: (her) => [{ source: 'Base', value: 4 }, ...burdenTerms(her, ({ ap }) => ap)] },
  speed: { least: 0, terms: (her) => [...strideTerms(her), ...burdenTerms(her, ({ speed }) => speed)] },
  luck: { least: 0, terms: () => [{ source: 'Base', value: 3 }] },
}

export const leastOf = (name: Score) => Math.max(SCORES[name].least, -LIMITS.score)

export const scoreTerms = (character: Scored, name: Score): Term[] => [
  ...SCORES[name].terms(character),
  ...unlessZero('Modifier', character.sheet.modifiers[name]),
]

/** A derived value: for DEF, VIT, AP and Luck, the most that she can have. */
export const score = (character: Scored, name: Score) =>
  Math.max(SCORES[name].least, addUp(scoreTerms(character, name)))

/** Her modifiers, with the one changed that makes a derived value come to this. */
export function modifiersMaking(character: Scored, name: Score, value: number): Pick<Sheet, 'modifiers'> {
  const modifier = value - addUp(SCORES[name].terms(character))
  return {
    modifiers: { ...character.sheet.modifiers, [name]: Math.max(-LIMITS.score, Math.min(LIMITS.score, modifier)) },
  }
}

/**
 * Every change to a character asks for these, and a forecast makes millions. No wound bears on them, so for someone
 * who is awake and has no condition of her own they follow from her sheet alone.
 */
function remembered(name: 'def' | 'vit'): (character: Scored) => number {
  const bySheet = new WeakMap<Sheet, number>()
  return (character) => {
    const { sheet, state } = character
    if (!state?.vit || state.conditions.length || state.effects.length) return score(character, name)
    const value = bySheet.get(sheet) ?? score(character, name)
    bySheet.set(sheet, value)
    return value
  }
}

export const maxDef = remembered('def')
export const maxVit = remembered('vit')
export const stressThreshold = (character: Scored) => score(character, 'threshold')
export const maxLuck = (character: Scored) => score(character, 'luck')

/** What her AP refills to. */
export const fullAp = (character: Scored) => (has(character, 'unconscious') ? 0 : score(character, 'ap'))

const crawls = ({ state }: Scored) => state !== undefined && hasNoLegs({ state })

export const speed = (character: Scored) => (crawls(character) ? 0 : score(character, 'speed'))

/** Null unless both her legs are Restrained. */
export const crawlSpeed = (character: Scored) =>
  crawls(character)
    ? Math.max(0, Math.floor((addUp(strideTerms(character)) + character.sheet.modifiers.speed) / 2))
    : null

export const traitScore = (character: Scored, trait: Trait) =>
  trait === 'grapple' || trait === 'initiative' ? score(character, trait) : attribute(character, trait)
