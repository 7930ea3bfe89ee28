import type { z } from 'zod'
import type { Id } from '../records'
import type { Phrase } from '../text/phrase'

/** Names one die roll, card or decision of a command: whose it is, its purpose, and which of those it is. */
export type Key = string

/** Where the GM's override of a roll is kept on the input log. */
export const overrideKey = (key: Key) => `${key}:ruling`

/** What a player needs to know to make a roll with real dice. */
export interface RollBrief {
  title: string
  /** What is added to the dice, and why there are so many. */
  detail?: Phrase
  /** The chance of success, from 0 to 1. */
  odds?: number
  /** The least and the most that the total can be. Without it, only faces are taken. */
  total?: { least: number; most: number }
  /** What a total alone would not tell, such as double 1s. */
  ticks?: { id: string; label: string }[]
  /** What the roller's phone may say: their own aptitude, and how to read the dice. No target, odds or reasons. */
  seen?: { aptitude?: string; how?: string; other?: Id }
}

export interface RollRequest {
  /** Who holds the dice. */
  who: Id
  /** One of the rule set's `rolls`. */
  purpose: string
  dice: number
  sides: number
  /** Each highest face adds another die. */
  explodes?: boolean
  /** Called only when a person has to roll. */
  brief?: () => RollBrief
}

/** The faces, or the total that a player called, with everything already added. */
export type Rolled = { faces: number[] } | { total: number; ticks: string[] }

export interface CardRequest {
  who: Id
  purpose: string
  /** The draw pile. */
  from: readonly string[]
  /** Every card there is: a real deck may not be in step with ours. */
  deck: readonly string[]
}

/** A choice that is the GM's. The renderer shows it with the component that the game gives for its `type`. */
export interface DecisionKind<Detail, Answer> {
  type: string
  answer: z.ZodType<Answer>
  /** What is taken when nobody is asked. */
  fallback(detail: Detail): Answer
}

/** Where the rules get everything that they cannot work out. */
export interface Table {
  key(who: Id, purpose: string): Key
  roll(key: Key, request: RollRequest): Rolled
  card(key: Key, request: CardRequest): string
  decide<Detail, Answer>(key: Key, kind: DecisionKind<Detail, Answer>, who: Id, detail: Detail): Answer
  /** The GM's override of this key, usually by amending the command afterwards. */
  override<T>(key: Key, schema: z.ZodType<T>): T | undefined
  /** What this was when the command first ran: `now`, unless it is being played again after an amendment. */
  recall(key: Key, now: unknown): unknown
  /** Does `act` for each item in order. Whatever they need from people is asked in one question. */
  together<T>(items: readonly T[], act: (item: T) => void): void
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, n) => total + n, 0)

export const totalOf = (rolled: Rolled) => ('faces' in rolled ? sum(rolled.faces) : rolled.total)

/** Plain dice, added up. */
export function rollSum(table: Table, who: Id, purpose: string, dice: number, sides: number): number {
  return totalOf(table.roll(table.key(who, purpose), { who, purpose, dice, sides }))
}

/** Rolls a request's dice with `die`, keeping as many of the `earlier` faces as still apply. */
export function throwDice(request: RollRequest, die: () => number, earlier: readonly number[] = []): number[] {
  const faces: number[] = []
  for (let due = request.dice; due > 0; due--) {
    const kept = earlier[faces.length]
    const face = kept !== undefined && kept <= request.sides ? kept : die()
    faces.push(face)
    if (request.explodes && face === request.sides) due++
  }
  return faces
}
