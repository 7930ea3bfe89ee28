import type { DataFormat, FileJob } from '@shared/api/calls/files'
import type { Id } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { OUT_OF_DATE } from '@shared/files/preview'
import type { Share } from '../fight-forecast/runs'
import type { Decisions, PendingImport } from '../files/import'
import type { PagesJob } from '../files/pages'
import type { Progress } from '../files/progress'
import type { PrintJob } from '../files/sheets'
import type { CampaignToRead } from '../service/open-campaign'
import type { Draft } from '../storage/backups'
import { asBuffer } from './messages'

export interface JobContext {
  /** Throws once the job is cancelled. */
  progress: Progress
  /** The open campaign, as it is at one moment. */
  campaign(): Promise<CampaignToRead>
}

interface SentFile {
  name: string
  bytes: Uint8Array
  modified?: number
}

/** What previews have read, by ticket. */
const imports = new Map<number, PendingImport>()

/** All that runs on a job thread. Each loads its own code, and its input and result are plain data. */
export const JOBS = {
  async prepare(job: FileJob) {
    await Promise.all([import('./snapshot'), job === 'print' ? import('../files/pages') : import('../files/import')])
    return null
  },

  async printSheets(job: PrintJob, { campaign, progress }: JobContext) {
    const { sheetsPdf } = await import('../files/sheets')
    return sheetsPdf(await campaign(), job, progress)
  },

  async printPages(job: PagesJob, { campaign, progress }: JobContext) {
    const { pagesPdf } = await import('../files/pages')
    return pagesPdf(await campaign(), job, progress)
  },

  async playShare(share: Share, { progress }: JobContext) {
    const { playShare } = await import('../fight-forecast/runs')
    return playShare(share, progress)
  },

  async readRecap(chapter: Id | null, { campaign, progress }: JobContext) {
    const { recapOf } = await import('../files/recap')
    return recapOf(await campaign(), chapter, progress)
  },

  async exportData(format: DataFormat, { campaign, progress }: JobContext) {
    const { exportBytes } = await import('../files/export')
    return exportBytes(await campaign(), format, progress)
  },

  /** Gives JSON text, which the main thread passes on to the page unread. */
  async previewImport({ ticket, files }: { ticket: number; files: SentFile[] }, { campaign, progress }: JobContext) {
    const { PendingImport } = await import('../files/import')
    const given = files.map((file) => ({ ...file, bytes: asBuffer(file.bytes) }))
    const pending = await PendingImport.read(await campaign(), given, progress)
    imports.set(ticket, pending)
    return JSON.stringify({ ...pending.preview, ticket })
  },

  async planImport({ ticket, ...decisions }: { ticket: number } & Decisions, { campaign }: JobContext) {
    const pending = imports.get(ticket) ?? refuse(OUT_OF_DATE)
    return pending.plan((await campaign()).file, decisions)
  },

  forgetImport: async (ticket: number) => imports.delete(ticket),

  async readLibrary(bytes: Uint8Array, { campaign }: JobContext) {
    const { libraryInFile } = await import('../files/library')
    return JSON.stringify(libraryInFile(asBuffer(bytes), (await campaign()).rules))
  },

  async writeWhole({ file, bytes }: { file: string; bytes: Uint8Array }) {
    const { writeWhole } = await import('../storage/whole-file')
    writeWhole(file, bytes)
  },

  async copyOutBackup({ backup, copy }: { backup: string; copy: string }) {
    const { copyOut } = await import('../storage/backup-file')
    return copyOut(backup, copy)
  },

  async isSound(file: string) {
    const { isSound } = await import('../storage/soundness')
    return isSound(file)
  },

  async keepBackup({ dataDir, draft }: { dataDir: string; draft: Draft }) {
    const { Backups } = await import('../storage/backups')
    return new Backups(dataDir).keep(draft)
  },
}

export type JobName = keyof typeof JOBS
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>
