import type { JournalLine } from '../journal'
import type { Character, Id } from '../records'
import type { Key, RollBrief } from './table'

export interface RollAsk {
  kind: 'roll'
  key: Key
  who: Id
  purpose: string
  dice: number
  sides: number
  explodes: boolean
  /** Faces already rolled, when an amendment calls for more dice. */
  known: number[]
  brief: RollBrief | null
}

export interface CardAsk {
  kind: 'card'
  key: Key
  who: Id
  purpose: string
}

export interface DecisionAsk<Detail = unknown> {
  kind: 'decision'
  key: Key
  who: Id
  type: string
  detail: Detail
}

export type Ask = RollAsk | CardAsk | DecisionAsk

/** The answer that hands a roll or a flip back to the app. */
export const APP_ROLLS = 'app'

/** The override that has a roll asked for, whoever would usually make it. A called total cannot be worked out anew. */
export const PEOPLE_ROLL = 'people'

/** Stops a command that needs people. It runs again from the top once they have answered. */
export class NeedsPeople extends Error {
  constructor(readonly asks: Ask[]) {
    super('The command is waiting for an answer.')
  }
}

/** What amending an earlier command would do, shown before it is done. */
export interface Review {
  characters: { before: Character | null; after: Character | null }[]
  linesBefore: JournalLine[]
  /** Later commands that can no longer be played, and why. */
  dropped: { label: string; reason: string }[]
}

export interface Question {
  /** Empty when there is only a review to accept. */
  asks: Ask[]
  /** The outcomes so far, and those involved as they would stand. None of it has happened yet. */
  lines: JournalLine[]
  characters: Character[]
  review: Review | null
}
