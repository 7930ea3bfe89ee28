import { z } from 'zod'
import { text } from '../../engine/fields'
import { call } from '../call'

export const backupSchema = z.object({
  time: z.number(),
  reason: z.enum(['opened', 'playing', 'closed', 'asked', 'restore', 'migration', 'replaced']),
  /** Where the campaign was kept at the time. */
  path: z.string(),
  bytes: z.number(),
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

/** `key` stands for its file, whose path a page never sends. */
export type Backup = z.infer<typeof backupSchema> & { key: string }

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

/** Opens that backup, and gives the sentence that says where each file now is. */
export const acceptRescue = call<string>()('acceptRescue', z.object({}))

/** False if the GM cancels. */
export const saveCopy = call<boolean>()('saveCopy', z.object({}))
