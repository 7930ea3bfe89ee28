import { LIMITS } from '../../../engine/records/limits'
import { capitalised } from '../../../engine/text/phrase'
import { CONDITION_RULES, conditionName, type Burden } from '../conditions/condition-rules'
import { hasNoLegs, suffers } from '../conditions/standing'
import { GIVEN_CONDITIONS, SIZES, type Attribute, type GivenCondition, type Trait } from '../names'
import type { Sheet } from './sheet'
import type { State } from './state'

/** Without a state the character is unhurt, so that an editor can ask of someone who does not exist yet. */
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

/** The conditions that change any number. Every score reads these, which is quickest when they all have the same fields. */
const BURDENS = GIVEN_CONDITIONS.flatMap((kind) => {
  const { attributes, rolls, ap, def, speed } = CONDITION_RULES[kind]
  const burden = { attributes, rolls, ap, def, speed } satisfies Record<keyof Burden, unknown>
  return Object.values(burden).some(Boolean) ? [{ kind, burden }] : []
})

/** What conditions add to one number. Each counts once, however many instances there are. */
export function burdenTerms(character: Scored, pick: (burden: Burden) => number | undefined): Term[] {
  const { state } = character
  if (!state || state.conditions.length + state.wounds.length + state.effects.length === 0) return []
  const terms: Term[] = []
  for (const { kind, burden } of BURDENS) {
    const value = pick(burden)
    if (value && has(character, kind)) terms.push({ source: conditionName(kind), value })
  }
  for (const effect of state.effects) {
    const value = pick(effect)
    if (value) terms.push({ source: effect.title, value })
  }
  return terms
}

const sizeShift = ({ sheet }: Scored) => 2 * (SIZES.indexOf(sheet.size) - SIZES.indexOf('medium'))

/** With `awake`, as if conscious, which is how Dying and Asphyxiating checks count FORT. */
export function attributeTerms(character: Scored, name: Attribute, awake = false): Term[] {
  const { sheet } = character
  const nimble = name === 'agi' || name === 'dex'
  if (!awake && has(character, 'unconscious')) return [{ source: 'Unconscious', value: 0 }]
  if (nimble && has(character, 'immobilized')) return [{ source: 'Immobilized', value: 0 }]
  const size = name === 'str' ? sizeShift(character) : name === 'agi' ? -sizeShift(character) : 0
  return [
    { source: 'Base', value: sheet.attributes[name] },
    ...(size ? [{ source: capitalised(sheet.size), value: size }] : []),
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
    terms: (character) => [
      bonus(character, 'agi'),
      bonus(character, 'fort'),
      ...unlessZero('Armor', character.sheet.armor.def),
      ...burdenTerms(character, ({ def }) => def),
    ],
  },
  vit: { least: 1, terms: (character) => [halfWithLevel(character, 'fort')] },
  threshold: { least: 1, terms: (character) => [halfWithLevel(character, 'will')] },
  initiative: {
    least: -Infinity,
    terms: (character) => [term(character, 'agi'), term(character, 'dex'), term(character, 'ins')],
  },
  grapple: {
    least: -Infinity,
    terms: (character) => [
      term(character, 'str'),
      term(character, 'agi'),
      ...unlessZero(capitalised(character.sheet.size), sizeShift(character)),
    ],
  },
  ap: { least: 0, terms: (character) => [{ source: 'Base', value: 4 }, ...burdenTerms(character, ({ ap }) => ap)] },
  speed: {
    least: 0,
    terms: (character) => [...strideTerms(character), ...burdenTerms(character, ({ speed }) => speed)],
  },
  luck: { least: 0, terms: () => [{ source: 'Base', value: 3 }] },
}

export const leastOf = (name: Score) => Math.max(SCORES[name].least, -LIMITS.score)

export const scoreTerms = (character: Scored, name: Score): Term[] => [
  ...SCORES[name].terms(character),
  ...unlessZero('Modifier', character.sheet.modifiers[name]),
]

/** A derived value: for DEF, VIT, AP and Luck, the maximum. */
export const score = (character: Scored, name: Score) =>
  Math.max(SCORES[name].least, addUp(scoreTerms(character, name)))

/** The sheet’s modifiers, with the one changed that makes a derived value come to this. */
export function modifiersMaking(character: Scored, name: Score, value: number): Pick<Sheet, 'modifiers'> {
  const modifier = value - addUp(SCORES[name].terms(character))
  return {
    modifiers: { ...character.sheet.modifiers, [name]: Math.max(-LIMITS.score, Math.min(LIMITS.score, modifier)) },
  }
}

// Every change to a character, or every roll, asks for the next three, and a forecast makes millions. A
// character's records are never altered, so they can be remembered; a sheet with no state may be one that is being typed.

/** For a score that follows the sheet, and never a condition. */
function remembered(name: 'vit' | 'threshold'): (character: Scored) => number {
  const bySheet = new WeakMap<Sheet, number>()
  return ({ sheet, state }) => {
    const known = state && bySheet.get(sheet)
    const value = known ?? score({ sheet }, name)
    if (known === undefined) bySheet.set(sheet, value)
    return value
  }
}

export const maxVit = remembered('vit')
export const stressThreshold = remembered('threshold')

const lastDef = new WeakMap<Sheet, { state: State; value: number }>()

/** No wound bears on DEF. */
const isAsBurdened = (a: State, b: State) =>
  a.conditions === b.conditions && a.effects === b.effects && (a.vit === 0) === (b.vit === 0)

export function maxDef(character: Scored): number {
  const { sheet, state } = character
  if (!state) return score(character, 'def')
  const last = lastDef.get(sheet)
  if (last && isAsBurdened(last.state, state)) return last.value
  const value = score(character, 'def')
  lastDef.set(sheet, { state, value })
  return value
}

export const maxLuck = (character: Scored) => score(character, 'luck')

/** What AP refills to. */
export const fullAp = (character: Scored) => (has(character, 'unconscious') ? 0 : score(character, 'ap'))

const crawls = ({ state }: Scored) => state !== undefined && hasNoLegs({ state })

export const speed = (character: Scored) =>
  crawls(character) ? 0 : Math.floor(score(character, 'speed') / (has(character, 'prone') ? 2 : 1))

/** Null unless both legs are Restrained. */
export const crawlSpeed = (character: Scored) =>
  crawls(character)
    ? Math.max(0, Math.floor((addUp(strideTerms(character)) + character.sheet.modifiers.speed) / 2))
    : null

export const traitScore = (character: Scored, trait: Trait) =>
  trait === 'grapple' || trait === 'initiative' ? score(character, trait) : attribute(character, trait)
