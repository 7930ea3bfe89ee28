import { z } from 'zod'
import {
  checkedEntry,
  libraryEntrySchema,
  MOST_ENTRIES,
  TOO_MANY_ENTRIES,
  type LibraryEntry,
} from '../engine/actions/library'
import { parseOrRefuse } from '../engine/records/fields'
import { orRefusal, Refusal, refuse } from '../engine/refusal'
import type { RuleSet } from '../engine/rule-set'
import { isOwnJson, ownSchema } from './own-characters'

export interface ReadLibrary {
  entries: LibraryEntry[]
  /** Each entry that cannot be read, and why. */
  problems: string[]
}

export const NO_CAMPAIGN = 'This is neither a Tourniquet campaign nor its JSON export.'

const named = z.object({ value: z.object({ name: z.string().optional(), title: z.string().optional() }) })

/** The library in our JSON, or in another campaign's file. */
export function libraryIn(json: unknown, rules: RuleSet): ReadLibrary {
  if (!isOwnJson(json)) refuse(NO_CAMPAIGN)
  const { campaign, library } = parseOrRefuse(ownSchema, json)
  if (campaign.rules !== rules.id) refuse(`That campaign plays another game, and this one plays ${rules.name}.`)
  if (library.length > MOST_ENTRIES) refuse(TOO_MANY_ENTRIES)
  if (!library.length) refuse('That campaign’s library is empty.')

  const read: ReadLibrary = { entries: [], problems: [] }
  library.forEach((given, i) => {
    const entry = orRefusal(() => checkedEntry(rules, parseOrRefuse(libraryEntrySchema, given)))
    if (!(entry instanceof Refusal)) return void read.entries.push(entry)
    const { name, title } = named.safeParse(given).data?.value ?? {}
    read.problems.push(`${(name ?? title)?.slice(0, 60) || `Entry ${i + 1}`} is left out. ${entry.message}`)
  })
  return read
}
