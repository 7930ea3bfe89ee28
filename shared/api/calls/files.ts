import { z } from 'zod'
import { idField, listOf, text } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { CHOICES, ROLES, type ImportPreview, type Tally } from '../../files/preview'
import { call } from '../call'
import { uploadSchema } from './uploads'

const sentFile = uploadSchema.extend({ name: text('A file’s name', 1_000), modified: z.number().optional() })

/** Reads the files and changes nothing. What it read is kept until `runImport` or `dropFileJob`. */
export const previewImport = call<ImportPreview & { ticket: number }>()(
  'previewImport',
  z.object({ files: listOf('files in one import', sentFile, LIMITS.importedCharacters) }),
)

/** `choices`, `roles` and `taken` go with the preview's entries. Where there is none, the preview's own stands. */
export const runImport = call<Tally>()(
  'runImport',
  z.object({
    ticket: z.number().int(),
    choices: listOf('characters in one import', z.enum(CHOICES), LIMITS.importedCharacters).default([]),
    /** What a new one becomes, whatever their file says. */
    roles: listOf('characters in one import', z.enum(ROLES).nullable(), LIMITS.importedCharacters).default([]),
    /** The keys of the conflicts in which the file's value replaces the GM's. */
    taken: listOf('characters in one import', z.array(z.string()), LIMITS.importedCharacters).default([]),
  }),
)

const fileJob = z.enum(['import', 'print'])
export type FileJob = z.infer<typeof fileJob>

/** Loads the code for that work, while the GM is still choosing what to do. */
export const prepareFileJob = call()('prepareFileJob', z.object({ job: fileJob }))

/** Stops that work if it is under way, and forgets what it has read. */
export const dropFileJob = call()('dropFileJob', z.object({ job: fileJob }))

export interface Saved {
  name: string
  /** What the file lacks, a sentence each. */
  warnings: string[]
}

export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]

/** "roster" is the party and the named NPCs. Null if the GM cancels saving. */
export const printSheets = call<Saved | null>()(
  'printSheets',
  z.object({
    who: z.union([z.enum(['party', 'roster', 'blank']), listOf('sheets', idField, LIMITS.importedCharacters)]),
    paper: z.enum(PAPERS).default('A4'),
    privateNotes: z.boolean().default(false),
  }),
)

/** A recap for each player, a prepared fight with the forecast's `orders`, or the deck. Null if the GM cancels saving. */
export const printPages = call<Saved | null>()(
  'printPages',
  z.object({
    what: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('recap'), chapter: idField.nullable().default(null) }),
      z.object({
        kind: z.literal('fight'),
        id: idField,
        orders: z.record(z.string(), z.unknown()).default({}),
        /** The page's own forecast, which is printed if its `fight` is still the one in the campaign. */
        played: z.object({ fight: z.unknown(), forecast: z.unknown() }).optional(),
      }),
      z.object({ kind: z.literal('deck') }),
    ]),
    paper: z.enum(PAPERS).default('A4'),
  }),
)

export const DATA_FORMATS = ['csv', 'json', 'md'] as const
export type DataFormat = (typeof DATA_FORMATS)[number]

/** The roster, all data, or the journal. Null if the GM cancels saving. */
export const exportData = call<Saved | null>()('exportData', z.object({ format: z.enum(DATA_FORMATS) }))
