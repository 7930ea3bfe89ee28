import { stepSchema, type Step } from '../../../engine/actions/schema'
import { parseOrRefuse } from '../../../engine/records/fields'
import { orRefusal, Refusal, refuse } from '../../../engine/refusal'
import { isQuoted, quoted, unquoted } from '../../../roster/typed-list'
import { HAZARDS, hazardSteps } from '../actions/hazards'
import { CONDITION_RULES } from '../conditions/condition-rules'
import { damageTypeNamed, sameWord } from '../names'
import { CONDITION_KINDS } from './state'

// What follows "adds" on a weapon's line: "2 Dazed", "3 burn", "On fire", then perhaps "to self", "on a miss" or "always".

type EffectStep = Extract<Step, { kind: 'effect' }>

const PLACINGS = [
  ['to self', { self: true }],
  ['on a miss', { when: 'failure' }],
  ['always', { when: 'always' }],
] as const

/** The words after `phrase`, or null if they do not start with it. */
function after(words: string[], phrase: string): string[] | null {
  const { length } = phrase.split(' ')
  return sameWord(words.slice(0, length).join(' '), phrase) ? words.slice(length) : null
}

const effectsAmong = (known: readonly Step[]): EffectStep[] =>
  [...known, ...HAZARDS.flatMap(({ name }) => hazardSteps(name))].filter((step) => step.kind === 'effect')

/** A step that words cannot say is written as its JSON, so that a spreadsheet loses nothing. */
function readQuoted(text: string, known: readonly Step[]): unknown {
  if (!text.startsWith('{"')) {
    const found = effectsAmong(known).find(({ effect }) => sameWord(effect.title, text))
    return { kind: 'effect', effect: found?.effect ?? { title: text }, ...(found?.rounds && { rounds: found.rounds }) }
  }
  try {
    return JSON.parse(text)
  } catch {
    return refuse(`“${text}” is damaged. Remove it, and add that effect again in the weapon’s form.`)
  }
}

function readBare(words: string[], known: readonly Step[]): [step: unknown, rest: string[]] {
  const [first = '', second = '', ...rest] = words
  if (isQuoted(first)) return [readQuoted(unquoted(first), known), words.slice(1)]
  if (sameWord(first, 'note') && isQuoted(second)) return [{ kind: 'note', text: unquoted(second) }, rest]

  const [amount, dice = '0', sides = '6', plus = '0', flat] = /^(?:(\d+)d(\d+)([+-]\d+)?|(\d+))$/i.exec(first) ?? []
  const type = amount && damageTypeNamed(second)
  if (type) {
    const dealt = { dice: Number(dice), sides: Number(sides), plus: Number(flat ?? plus) }
    const flatly = after(rest, 'flat')
    const pastArmor = after(flatly ?? rest, 'past armor')
    const terms = { ...(!flatly && { addsMargin: true }), ...(pastArmor && { skipsArmor: true }) }
    return [{ kind: 'damage', amount: dealt, type, ...terms }, pastArmor ?? flatly ?? rest]
  }
  const condition = CONDITION_KINDS.find((kind) => sameWord(kind, flat ? second : first))
  if (condition)
    return [{ kind: 'condition', condition, ...(flat && { count: Number(flat) }) }, words.slice(flat ? 2 : 1)]

  for (const { effect } of effectsAmong(known).toSorted((a, b) => b.effect.title.length - a.effect.title.length)) {
    const left = after(words, effect.title)
    if (left) return [readQuoted(effect.title, known), left]
  }
  return refuse(
    `After “adds”, ${first ? `“${first}” is not` : 'type'} a condition, a hazard or damage, as in “adds Prone”, “adds On fire” or “adds 2 burn”. A name of your own goes in quotes.`,
  )
}

/** One step, and the words that are left. An effect in `known` can be named by its title. */
export function readStep(words: string[], known: readonly Step[]): [Step, string[]] {
  const [bare, following] = readBare(words, known)
  let [step, rest] = [parseOrRefuse(stepSchema, bare), following]
  for (const [phrase, placing] of PLACINGS) {
    const left = after(rest, phrase)
    if (left) [step, rest] = [{ ...step, ...placing }, left]
  }
  return [step, rest]
}

function bareWords(step: Step): string[][] {
  if (step.kind === 'effect') return [step.effect.title.split(' '), [quoted(step.effect.title)]]
  if (step.kind === 'note') return [['note', quoted(step.text)]]
  if (step.kind === 'damage') {
    const { dice, sides, plus } = step.amount
    const terms = [...(step.addsMargin ? [] : ['flat']), ...(step.skipsArmor ? ['past', 'armor'] : [])]
    return [[dice ? `${dice}d${sides}${plus > 0 ? '+' : ''}${plus || ''}` : String(plus), step.type, ...terms]]
  }
  const kind = CONDITION_KINDS.find((one) => step.kind === 'condition' && one === step.condition)
  const count = step.kind === 'condition' && step.count ? [String(step.count)] : []
  return kind ? [[...count, CONDITION_RULES[kind].name]] : []
}

const spelledOut = (step: Step) => JSON.stringify(stepSchema.parse(step))

/** A box that was ticked and unticked again says nothing. */
const meaningOf = (step: Step) => JSON.stringify(Object.entries(stepSchema.parse(step)).filter(([, value]) => value))

function readsBack(words: string[], step: Step, known: readonly Step[]): boolean {
  const found = orRefusal(() => readStep(words, known))
  if (found instanceof Refusal) return false
  const [read, rest] = found
  return !rest.length && meaningOf(read) === meaningOf(step)
}

/** The plainest words that `readStep` reads as this very step. */
export function stepAsTyped(step: Step, known: readonly Step[]): string {
  const placings = PLACINGS.flatMap(([phrase, placing]) =>
    ('self' in placing ? step.self : step.when === placing.when) ? phrase.split(' ') : [],
  )
  const plain = bareWords(step)
    .filter((words) => words.every((word) => isQuoted(word) || /^(\p{L}+|[\dd+-]+)$/u.test(word)))
    .map((words) => [...words, ...placings])
    .find((words) => readsBack(words, step, known))
  return plain?.join(' ') ?? quoted(spelledOut(step))
}
