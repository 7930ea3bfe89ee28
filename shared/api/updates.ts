import type { Question } from '../engine/dice/question'
import type { JournalLine } from '../engine/journal'
import type { Campaign, Character, Encounter, Id, Records } from '../engine/records'
import type { PhonesStatus } from './calls/phones'

/** The newest journal lines that the GM's page always has. */
export const FEED_LENGTH = 60
/** The feed grows to hold all of the latest command, up to so many lines. */
export const LONGEST_FEED = 1_000

/**
 * What has changed in the part of a campaign that the GM's page keeps: the campaign, its plan and library, the running
 * encounter, the party and the combatants, and the feed. A field that is absent has not changed.
 */
export interface Update {
  /** Set when this is everything, and replaces what the page had. */
  whole: boolean
  revision: number
  /** With a whole update, the ids of the latest intents that the file holds. */
  applied?: string[]
  campaign?: Campaign
  encounter?: Encounter | null
  plan?: Records['plans'] | null
  library?: Records['library'] | null
  characters: Character[]
  /** For characters of whom nothing else has changed. */
  states: Pick<Character, 'id' | 'state'>[]
  charactersGone: Id[]
  lines: JournalLine[]
  linesGone: Id[]
  undo: string | null
  redo: string | null
  question: Question | null
}

/** What the main process tells the GM's page unasked. */
export type PageEvent =
  | { type: 'update'; update: Update }
  /** No campaign is open, and why if one should have been. */
  | { type: 'closed'; problem: string | null }
  /** An item of the native menu was chosen. */
  | { type: 'action'; id: string }
  /** In a browser, a part of a file for the page to save. */
  | { type: 'download'; id: number; name: string; base64: string; isLast: boolean }
  /** The player display was blanked, or brought back. */
  | { type: 'blanked'; blank: boolean }
  /** Phones was switched, or one has asked, joined or gone. */
  | { type: 'phones'; status: PhonesStatus }
  | { type: 'notice'; message: string }
  | { type: 'complaint'; message: string }
  /** Why the open campaign's file cannot be reached, or null once it can. */
  | { type: 'outOfReach'; reason: string | null }
  | { type: 'progress'; label: string; done: number; of: number }
