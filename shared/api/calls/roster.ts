import { z } from 'zod'
import type { JournalLine } from '../../engine/journal'
import type { Encounter } from '../../engine/records'
import { idField, text, whole } from '../../engine/records/fields'
import type { PreparedEncounter } from '../../engine/records/prepared-encounter'
import type { RosterEntry } from '../../roster/roster-entry'
import { call } from '../call'

/** Everyone but those who existed for one fight, in the roster's order. */
export const listRoster = call<RosterEntry[]>()('listRoster', z.object({}))

/** Characters and templates by name, tag or player, best first. */
export const findCharacters = call<RosterEntry[]>()(
  'findCharacters',
  z.object({ query: text('A search'), limit: whole('A limit', 1, 100).default(8) }),
)

/** Some journal lines, and whether there are more beyond them. */
export interface SomeLines {
  lines: JournalLine[]
  more: boolean
}

const count = whole('The number of lines', 1, 1_000_000)

/** A character's injuries, cards and treatments, newest first. */
export const readMedicalHistory = call<SomeLines>()('readMedicalHistory', z.object({ who: idField, count }))

export const listPrepared = call<PreparedEncounter[]>()('listPrepared', z.object({}))

export type PastFight = Pick<Encounter, 'id' | 'name' | 'minute' | 'round'>

/** Newest first. */
export const listPastFights = call<PastFight[]>()('listPastFights', z.object({}))

export interface FightRecord extends SomeLines {
  encounter: Encounter
}

export const readPastFight = call<FightRecord>()('readPastFight', z.object({ id: idField, count }))
