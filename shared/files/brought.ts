import { z } from 'zod'
import type { Id, Side } from '../engine/records'

/** What one file said of a character: a row's `cells`, or else a `draft`. */
export const broughtSchema = z.object({
  origin: z.string(),
  cells: z.record(z.string(), z.string()).optional(),
  draft: z.record(z.string(), z.unknown()).optional(),
  /** The file was recognised but not merged, so its conflicts are still open. */
  unmerged: z.boolean().optional(),
})
export type Brought = z.infer<typeof broughtSchema>

/** What imports have brought of one character. It has the character's id, and only importing ever reads it. */
export interface ImportRecord {
  readonly id: Id
  /** The side that the character was on after the last import. */
  side: Side
  /** Newest first. */
  files: Brought[]
}

const FILES_REMEMBERED = 5

const sameKind = (a: Brought, b: Brought) => !a.cells === !b.cells && !a.unmerged === !b.unmerged
const sameSource = (a: Brought, b: Brought) => sameKind(a, b) && a.origin === b.origin

export const withBrought = (files: Brought[], brought: Brought) =>
  [brought, ...files.filter((other) => !sameSource(other, brought))].slice(0, FILES_REMEMBERED)

/** What this source said last time or, if it is a new one, what the newest of its kind did. */
export const lastBrought = (files: Brought[], now: Brought) =>
  files.find((last) => sameSource(last, now)) ?? files.find((last) => sameKind(last, now))
