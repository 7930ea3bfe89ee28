import { z } from 'zod'
import { text } from '../../engine/records/fields'
import { call } from '../call'

/** What a campaign file holds, in brief. */
export const contentsSchema = z.object({
  /** The same for two backups only if they hold the same. */
  mark: z.string(),
  name: z.string(),
  minute: z.number(),
  firstDate: z.string().nullable(),
  characters: z.number(),
  journalLines: z.number(),
  fight: z.string().nullable(),
  round: z.number().nullable(),
  /** What Undo would have taken back. */
  lastStep: z.string().nullable(),
})

export type Contents = z.infer<typeof contentsSchema>

export const backupSchema = contentsSchema.extend({
  time: z.number(),
  reason: z.enum(['opened', 'playing', 'closed', 'asked', 'restore', 'migration', 'replaced']),
  /** Where the campaign was kept at the time. */
  path: z.string(),
})

/** `key` stands for its file, whose path a page never sends. */
export type Backup = z.infer<typeof backupSchema> & { key: string; bytes: number }

export interface CampaignFileFacts {
  path: string
  mark: string
  backupFolder: string
  /** Newest first. */
  backups: Backup[]
}

export const readBackups = call<CampaignFileFacts>()('readBackups', z.object({}))

export const backUpNow = call()('backUpNow', z.object({}))

/** Backs up the open campaign as it is, and then puts this backup in its place. */
export const restoreBackup = call()('restoreBackup', z.object({ key: text('A backup') }))

/** The newest sound backup of the campaign that could not be opened. */
export const readRescue = call<Backup | null>()('readRescue', z.object({}))

/** What the damaged file still holds, if nothing is lost of it but its undo history. */
export const readSalvage = call<Contents | null>()('readSalvage', z.object({}))

/** Opens that backup, or what the damaged file still holds, and gives the sentence that says where each file now is. */
export const acceptRescue = call<string>()(
  'acceptRescue',
  z.object({ from: z.enum(['backup', 'salvage']).default('backup') }),
)

/** False if the GM cancels. */
export const saveCopy = call<boolean>()('saveCopy', z.object({}))
