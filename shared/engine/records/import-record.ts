import { z } from 'zod'
import type { Id, Side } from '.'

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
