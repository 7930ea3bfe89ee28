import type { Profile } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import { counted } from '../engine/text/phrase'

export const CHOICES = ['add', 'update', 'skip'] as const
export type Choice = (typeof CHOICES)[number]

export const ROLES = ['party', 'npc', 'template'] as const
export type Role = (typeof ROLES)[number]

export const ROLE_NAMES: Record<Role, string> = { party: 'Party', npc: 'NPC', template: 'Template' }

export const ROLE_CHOICES = ROLES.map((role) => [role, ROLE_NAMES[role]] as const)

export const PROFILE_OF_ROLE: Record<Role, Pick<Profile, 'kind' | 'side'>> = {
  party: { kind: 'named', side: 'party' },
  npc: { kind: 'named', side: 'enemy' },
  template: { kind: 'template', side: 'enemy' },
}

export const roleOf = ({ kind, side }: Pick<Profile, 'kind' | 'side'>): Role =>
  kind === 'template' ? 'template' : side === 'party' ? 'party' : 'npc'

/** A field in which the file disagrees with what the GM wrote. */
export interface Conflict {
  key: string
  field: string
  mine: string
  theirs: string
}

/** The character that an entry seems to be, and what an update would do. */
export interface PreviewMatch {
  name: string
  /** Why the file may be about someone else, as words to follow the name: "is played by Noor". */
  doubt: string | null
  /** An update brings them back from the archive. */
  restored: boolean
  changes: string[]
  conflicts: Conflict[]
}

export interface PreviewEntry {
  name: string
  role: Role
  /** The main numbers, in a line. */
  summary: string
  match: PreviewMatch | null
  /** What could not be carried over, or was changed on the way. */
  notes: string[]
}

export interface ImportPreview {
  entries: PreviewEntry[]
  /** Each file or character that cannot be imported, and why. */
  problems: string[]
  /** What was passed over in a file as a whole. */
  notes: string[]
}

export const OUT_OF_DATE = 'That preview is out of date. Choose the files again.'

/** `taken` has the conflicts that the file is to win. */
export const usualChoice = ({ match }: PreviewEntry, taken: readonly string[] = []): Choice =>
  !match || match.doubt ? 'add' : match.changes.length || taken.length ? 'update' : 'skip'

/** Why files of these sizes cannot be imported, or null. It is asked before any of them is read. */
export function whyTooLarge(files: readonly { name: string; size: number }[]): string | null {
  for (const isWhole of [true, false]) {
    const alike = files.filter(({ name }) => /\.(tourniquet|json)$/i.test(name) === isWhole)
    const most = isWhole ? LIMITS.campaignBytes : LIMITS.fileBytes
    const limit = `${most / 2 ** 20} MB`
    const large = alike.find(({ size }) => size > most)
    if (large) return `${large.name} is over ${limit}, which is the most that can be imported.`
    const total = alike.reduce((sum, { size }) => sum + size, 0)
    if (total > most) return `These files come to over ${limit}. Import them a few at a time.`
  }
  return null
}

export interface Tally {
  added: number
  updated: number
}

export const tally = (choices: Choice[]): Tally => ({
  added: choices.filter((choice) => choice === 'add').length,
  updated: choices.filter((choice) => choice === 'update').length,
})

export function doneWords({ added, updated }: Tally): string {
  if (!added) return updated ? `Updated ${counted(updated, 'character')}.` : 'There was nothing new to import.'
  return `Added ${counted(added, 'character')}${updated ? ` and updated ${updated}` : ''}.`
}
