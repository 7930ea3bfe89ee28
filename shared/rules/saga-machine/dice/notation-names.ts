import { Refusal } from '../../../engine/refusal'
import { capitalised } from '../../../engine/text/phrase'
import { fold } from '../../../engine/text/typed-text'
import { SKILLS, STAT_NAMES, statNamed, STATS, type Stat } from '../names'
import type { Skill } from '../sheet/sheet'

/** A piece of what was typed, and where it starts. */
export interface Span {
  text: string
  at: number
}

/** Part of a span, without the spaces round it. */
export function spanOf({ text, at }: Span, from: number, to?: number): Span {
  const piece = text.slice(from, to)
  return { text: piece.trim(), at: at + from + piece.length - piece.trimStart().length }
}

/** Notation that cannot be read. An empty span is the place where something is missing. */
export class Misreading extends Refusal {
  constructor(
    readonly span: Span,
    readonly reason: string,
  ) {
    super(`At ${span.text ? `“${span.text}”, ` : ''}character ${span.at + 1}: ${reason}`)
  }
}

/** What is rolled with: a stat, and perhaps a skill. */
export interface Aptitude {
  stat: Stat
  skill: string | null
  specialisation: string
  /** No stat was named, so a sheet that gives the skill another has its way. */
  usual: boolean
}

type Known = Pick<Skill, 'name' | 'stat'>

const STANDARD: Known[] = [...SKILLS].map(([name, stat]) => ({ name, stat }))
const STAT_WORDS = STATS.flatMap((stat) => [capitalised(stat), STAT_NAMES[stat]])

/** Without case, accents or spaces. */
export const squeezed = (words: string) => fold(words).replace(/\s/g, '')

/** Whether one letter added, dropped, changed or swapped with its neighbour makes them the same. */
function isSlip(a: string, b: string): boolean {
  let i = 0
  while (i < a.length && a[i] === b[i]) i++
  const restAgrees = (skipA: number, skipB: number) => a.slice(i + skipA) === b.slice(i + skipB)
  const swapped = a[i] === b[i + 1] && a[i + 1] === b[i] && restAgrees(2, 2)
  return restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1) || swapped
}

const meant = (span: Span, names: string[]) => names.find((name) => isSlip(squeezed(span.text), squeezed(name)))

function unknown(span: Span, reason: string, names: string[], otherwise = ''): Misreading {
  const guess = meant(span, names)
  return new Misreading(span, `${reason}${guess ? ` Did you mean ${guess}?` : otherwise}`)
}

/** A skill by its whole name, or by three letters or more that start no other. */
function findSkill(span: Span, known: Known[]): Known | undefined {
  const word = squeezed(span.text)
  const exact = known.find(({ name }) => squeezed(name) === word)
  if (exact || word.length < 3) return exact
  const started = known.filter(({ name }) => squeezed(name).startsWith(word))
  const other = started.find(({ name }) => squeezed(name) !== squeezed(started[0]?.name ?? ''))
  if (other) throw new Misreading(span, `That could be ${started[0]?.name} or ${other.name}.`)
  return started[0]
}

/** A skill that nobody has can still be called for, unless it looks like a slip of the finger. */
function skillAfterStat(span: Span, known: Known[]): string {
  if (!span.text) throw new Misreading(span, 'A skill is needed after the slash.')
  const found = findSkill(span, known)
  if (found) return found.name
  const names = known.map(({ name }) => name)
  if (meant(span, names) || !/^[\p{L}][\p{L}\p{M}\s'’-]*$/u.test(span.text)) {
    throw unknown(span, 'That is not a skill.', names)
  }
  return capitalised(span.text)
}

export function readAptitude(typed: Span, skills: readonly Skill[]): Aptitude {
  if (!typed.text) throw new Misreading(typed, 'A stat or a skill is needed, as in Dex/Stealth-10.')
  const known = [...STANDARD, ...new Map(skills.toReversed().map((skill) => [skill.name, skill])).values()]
  const field = /\(([^()]*)\)$/.exec(typed.text)
  const span = spanOf(typed, 0, field?.index)
  const specialisation = field?.[1]?.trim() ?? ''

  const stat = statNamed(squeezed(span.text))
  if (stat && field) throw new Misreading(spanOf(typed, field.index), 'Only a skill has a specialisation.')
  if (stat) return { stat, skill: null, specialisation, usual: false }
  const alone = findSkill(span, known)
  if (alone) return { stat: alone.stat, skill: alone.name, specialisation, usual: true }

  const slash = span.text.indexOf('/')
  const gap = slash < 0 ? span.text.search(/\s/) : slash
  const first = spanOf(span, 0, Math.max(0, gap))
  const named = statNamed(squeezed(first.text))
  if (named) return { stat: named, skill: skillAfterStat(spanOf(span, gap + 1), known), specialisation, usual: false }
  if (slash >= 0)
    throw unknown(first, 'That is not a stat.', STAT_WORDS, ' It goes before the slash, as in Dex/Stealth.')
  const names = [...known.map(({ name }) => name), ...STAT_WORDS, 'Panic']
  throw unknown(span, 'That is not a stat or a skill.', names, ' A skill that nobody has needs its stat: Dex/Juggling.')
}
