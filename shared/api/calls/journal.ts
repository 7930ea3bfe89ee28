import { z } from 'zod'
import type { JournalLine } from '../../engine/journal'
import { JOURNAL_KINDS } from '../../engine/outcome'
import type { Id } from '../../engine/records'
import { idField, listOf, text, whole } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import type { AmendableCommand } from '../../journal/hits'
import type { Recap } from '../../players/recap'
import { call } from '../call'

/** The most lines that one call gives. */
export const LONGEST_PAGE = 2_000

/** A game session or a fight. Its id is that of the line that begins it. */
export interface Chapter {
  id: Id
  kind: 'evening' | 'fight'
  title: string
  minute: number
}

export interface JournalPage {
  /** Oldest first. */
  lines: JournalLine[]
  /** Whether there are earlier ones. */
  more: boolean
  /** The names of the characters and the fights that the lines refer to. */
  characters: Record<Id, string>
  fights: Record<Id, string>
}

/** The newest lines that pass every filter given. */
export const readJournal = call<JournalPage>()(
  'readJournal',
  z.object({
    search: text('A search').default(''),
    who: idField.nullable().default(null),
    kind: z.enum(JOURNAL_KINDS).nullable().default(null),
    chapter: idField.nullable().default(null),
    /** Whether to give turns, Defense rolls and other bookkeeping too. */
    routine: z.boolean().default(true),
    before: idField.nullable().default(null),
    count: whole('The number of lines', 1, LONGEST_PAGE).default(100),
  }),
)

/** The newest first. */
export const readChapters = call<{ chapters: Chapter[]; more: boolean }>()(
  'readChapters',
  z.object({ count: whole('The number of chapters', 1, 1_000_000).default(40) }),
)

/** What the players saw of a chapter, or with none of the latest game session, and where the party stands now. */
export const readRecap = call<Recap>()('readRecap', z.object({ chapter: idField.nullable().default(null) }))

/** The command that wrote a line. */
export const readCommand = call<AmendableCommand>()(
  'readCommand',
  z.object({ line: idField, who: listOf('characters at once', idField, LIMITS.importedCharacters) }),
)
