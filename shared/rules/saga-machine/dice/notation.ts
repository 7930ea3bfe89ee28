import { z } from 'zod'
import type { Id } from '../../../engine/records'
import { text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { capitalised } from '../../../engine/text/phrase'
import { plainDigits } from '../../../engine/text/typed-text'
import type { SagaWorld } from '../game'
import { SKILLS, STATS } from '../names'
import type { Skill } from '../sheet/sheet'
import { skillTitle } from '../sheet/sheet'
import { Misreading, readAptitude, spanOf, squeezed, type Aptitude, type Span } from './notation-names'
import type { TestSpec } from './pool'

export const DIFFICULTIES = [
  ['Trivial', 6],
  ['Easy', 8],
  ['Average', 10],
  ['Difficult', 12],
  ['Daunting', 14],
  ['Desperate', 16],
  ['Absurd', 18],
  ['Impossible', 20],
] as const

const aptitudeSchema = z.object({
  stat: z.enum(STATS),
  skill: text('A skill').nullable(),
  specialisation: text('A specialisation'),
  usual: z.boolean(),
}) satisfies z.ZodType<Aptitude>

/** A test as it was called for, before it is anyone's. */
export const notationSchema = aptitudeSchema.extend({
  panic: z.boolean(),
  /** Unused when it is opposed. */
  tn: whole('A TN', 0, LIMITS.score),
  /** What the opponent rolls, or which of their TNs it must reach. */
  versus: z.union([aptitudeSchema, z.enum(['defense', 'willpower'])]).nullable(),
  boons: z.number().int(),
  extended: z.object({ tally: whole('A Tally', 1, LIMITS.score), interval: text('An interval') }).nullable(),
})
export type Notation = z.infer<typeof notationSchema>

type Named = Pick<TestSpec, 'stat' | 'skill' | 'specialisation'> & { usual?: boolean; panic?: boolean }

/** "Dex/Stealth", or the skill alone where the stat goes without saying. */
export function aptitudeWords({ stat, skill, specialisation, usual, panic }: Named): string {
  if (panic) return 'Panic'
  if (!skill) return capitalised(stat)
  const name = skillTitle({ name: skill, specialisation })
  return (usual ?? SKILLS.get(skill) === stat) ? name : `${capitalised(stat)}/${name}`
}

/** A test as the rulebook writes it: "Dex/Stealth-10". */
export const notationOf = (test: Named & { tn: number }) => `${aptitudeWords(test)}-${test.tn}`

export function writeNotation(notation: Notation): string {
  const { versus, boons, extended } = notation
  const opponent = versus && (typeof versus === 'string' ? capitalised(versus) : aptitudeWords(versus))
  return [
    opponent ? `${aptitudeWords(notation)} vs. ${opponent}` : notationOf(notation),
    (boons > 0 ? '⊕' : '⊖').repeat(Math.abs(boons)),
    extended && `(Tally ${extended.tally}${extended.interval && `, ${extended.interval}`})`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** The skills of those who are tested, and then of everyone else at the table. */
export function skillsAtHand(world: SagaWorld, who: readonly Id[]): Skill[] {
  const present = [...who, ...(world.encounter?.order ?? [])].map((id) => world.character(id))
  return [...present, ...world.party()].flatMap(({ sheet }) => sheet.skills)
}

/** What comes before a match, the match, and what comes after it. */
function cut(span: Span, pattern: RegExp): [Span, Span, Span] | null {
  const found = pattern.exec(span.text)
  if (!found) return null
  const end = found.index + found[0].length
  return [spanOf(span, 0, found.index), spanOf(span, found.index, end), spanOf(span, end)]
}

function readNumber(span: Span, what: string, least: number): number {
  const number = /^\d+$/.test(span.text) ? Number(span.text) : -1
  if (number >= least && number <= LIMITS.score) return number
  throw new Misreading(span, `${what} must be a whole number from ${least} to ${LIMITS.score}.`)
}

/** What follows the word "Tally": "10, 1 day)". */
function readTally(span: Span): Notation['extended'] {
  const [inside = span, , stray] = cut(span, /\)/) ?? []
  if (stray?.text) throw new Misreading(stray, 'Nothing comes after the Tally’s bracket.')
  const [tally = inside, , interval] = cut(inside, /[,;\s]+(?:(?:interval|per|every|each)\b[:\s]*)?/i) ?? []
  return { tally: readNumber(tally, 'A Tally', 1), interval: interval?.text ?? '' }
}

const TN = new RegExp(`(?:\\d[\\d.,]*|\\b(?:${DIFFICULTIES.map(([name]) => name).join('|')}))$`, 'i')
const BEFORE_TN = /[\s\p{Pd}−:]*(?:\btn[\s:]*)?$/iu

function readTn(span: Span): number {
  return DIFFICULTIES.find(([name]) => squeezed(name) === squeezed(span.text))?.[1] ?? readNumber(span, 'A TN', 0)
}

function readTested(span: Span, skills: readonly Skill[]): Aptitude & { panic: boolean } {
  if (squeezed(span.text) !== 'panic') return { ...readAptitude(span, skills), panic: false }
  return { stat: 'det', skill: null, specialisation: '', usual: false, panic: true }
}

function readOpponent(span: Span, skills: readonly Skill[]): Notation['versus'] {
  const word = squeezed(span.text).replace(/tn$/, '')
  if (['def', 'defense', 'defence'].includes(word)) return 'defense'
  if (['will', 'willpower'].includes(word)) return 'willpower'
  const tn = cut(span, /(?<=[\s\p{Pd}−])\d+$/u)?.[1]
  if (tn) throw new Misreading(tn, 'An opposed test has no TN: the opponent’s total is the TN.')
  return readAptitude(span, skills)
}

function readContest(span: Span, skills: readonly Skill[]): Omit<Notation, 'boons' | 'extended'> {
  const [tested, , opponent] = cut(span, /vs\.|\b(?:vs|versus|against)\b/i) ?? []
  if (tested && opponent) {
    const aptitude = readTested(tested, skills)
    // "Dex vs. 12" is how some tables say "Dex-12".
    if (/^\d+$/.test(opponent.text)) return { ...aptitude, tn: readTn(opponent), versus: null }
    return { ...aptitude, tn: 0, versus: readOpponent(opponent, skills) }
  }

  const [named = span, tn] = cut(span, TN) ?? []
  const [, , stray] = (!tn && cut(span, /[\s\p{Pd}−]\d+\b/u)) || []
  if (stray?.text) throw new Misreading(stray, 'Only boons, banes or a Tally can follow the TN.')
  const aptitude = readTested(cut(named, BEFORE_TN)?.[0] ?? named, skills)
  if (!tn) throw new Misreading(spanOf(span, span.text.length), 'A TN is needed, such as -10, or “vs.” and a skill.')
  return { ...aptitude, tn: readTn(tn), versus: null }
}

/**
 * Reads "Int-8", "Det/Awareness vs. Stealth", "End/Survival-10 (Tally 10, 1 day)" or "Panic-10 ⊖". `skills` are those
 * of the GM's own that it should know. It throws a `Misreading`, which says where it stopped.
 */
export function readNotation(typed: string, skills: readonly Skill[] = []): Notation {
  const all = spanOf({ text: plainDigits(typed), at: 0 }, 0)
  const [head = all, , tally] = cut(all, /(?:[(,]\s*|(?<![\p{L}/]))tally(?!\p{L})[:\s]*/iu) ?? []
  const [contest = head, marks] = cut(head, /(?:(?:[⊕⊖]|\b(?:boon|bane)\b)[\s,]*)+$/i) ?? []
  const count = (pattern: RegExp) => marks?.text.match(pattern)?.length ?? 0
  return {
    ...readContest(contest, skills),
    boons: count(/⊕|boon/gi) - count(/⊖|bane/gi),
    extended: tally ? readTally(tally) : null,
  }
}
