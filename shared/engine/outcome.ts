import type { Id } from './records'
import type { Phrase } from './text/phrase'

export const JOURNAL_KINDS = ['harm', 'roll', 'card', 'condition', 'healing', 'turn', 'time', 'people', 'note'] as const
export type JournalKind = (typeof JOURNAL_KINDS)[number]

export interface ShownDice {
  sides: number
  faces: number[]
  /** The places in `faces` of the dice that counted. */
  kept: number[]
  /** The places of dice that carry a risk of their own. */
  marked?: number[]
}

/** What several did together. The players read it of those among them whom they know. */
export interface SeenGroup {
  group: Id[]
  /** What follows one name, and what follows several. */
  one: string
  many: string
}

/** An outcome in words. */
export interface JournalText {
  kind: JournalKind
  text: Phrase
  /** The arithmetic. */
  detail?: Phrase
  dice?: ShownDice
  /** What the players may read. Without it they get nothing. Names must come from `people`, untouched. */
  seen?: string | SeenGroup
  /** Damage that someone dealt, which the GM can change afterwards. Bleeding is not. */
  hit?: boolean
  /** Routine bookkeeping: in the journal, but not in the feed beside the tracker. */
  quiet?: boolean
}

/** Gives characters' names. A journal line is about everyone whom it names through this. */
export interface NameResolver {
  name(id: Id): string
  isFriendly(id: Id): boolean
}

/** Rules report outcomes as plain data. They are put into words only when they are written down or shown. */
export interface OutcomeKind<T> {
  type: string
  tell(data: T, people: NameResolver): JournalText
  /** It is noted beside the line for the command that caused it, and does not stand in for that line. */
  incidental?: true
}

export interface Outcome<T = unknown> {
  type: string
  data: T
}

export const outcome = <T>(type: string, tell: (data: T, people: NameResolver) => JournalText): OutcomeKind<T> => ({
  type,
  tell,
})

/** The same outcome where an earlier line has already said as much. It is in the journal, but is news to nobody. */
export const implied = <T>(kind: OutcomeKind<T>): OutcomeKind<T> => ({
  ...kind,
  tell: (data, people) => ({ ...kind.tell(data, people), quiet: true, seen: undefined }),
})

export const isOutcome = <T, O extends Outcome>(kind: OutcomeKind<T>, line: O): line is O & Outcome<T> =>
  line.type === kind.type

/** The data of every outcome of one kind. */
export const outcomesOf = <T>(kind: OutcomeKind<T>, lines: readonly Outcome[]): T[] =>
  lines.filter((line): line is Outcome<T> => isOutcome(kind, line)).map(({ data }) => data)
