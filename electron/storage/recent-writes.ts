import fs from 'node:fs'
import { campaignBytesIn } from './backup-file'
import type { Backups } from './backups'
import { CampaignFile, type Write } from './campaign-file'
import { openDatabase } from './database'
import { asFault, FileFault } from './faults'

/**
 * What has been written to a campaign since its last backup. A program that writes over the file in place leaves nothing
 * of it to read, but that backup and these writes together make it again.
 */
export class RecentWrites {
  /** Oldest first, each with the mark that the file had before it. */
  private transactions: { from: string; writes: Write[] }[] = []
  private latestMark = ''

  constructor(
    private readonly path: string,
    private readonly backups: Backups,
  ) {}

  add(from: string, writes: Write[], to: string): void {
    if (from !== this.latestMark) this.transactions = []
    this.transactions.push({ from, writes })
    this.latestMark = to
  }

  private indexOf = (mark: string) => this.transactions.findIndex(({ from }) => from === mark)

  /** Forgets what a backup with this mark holds. */
  backedUp(mark: string): void {
    const held = this.indexOf(mark)
    if (held >= 0) this.transactions.splice(0, held)
    else if (mark === this.latestMark) this.transactions = []
  }

  /** Makes a backup of the campaign as it was after the latest write, if there is none and one can be made. */
  rescue(): void {
    if (!this.transactions.length) return
    const backups = this.backups.at(this.path)
    if (backups.some(({ mark }) => mark === this.latestMark)) return
    const bases = backups.filter(({ mark }) => this.indexOf(mark) >= 0).map((backup) => this.backups.fileOf(backup))
    // The copy that was written over the file may itself be one of its earlier states.
    for (const base of [...bases, this.path]) {
      try {
        if (this.replayOn(base)) return
      } catch (problem) {
        if (!(asFault(problem, base) instanceof FileFault)) throw problem
      }
    }
  }

  private replayOn(base: string): boolean {
    const draft = this.backups.draft()
    let copy: CampaignFile | undefined
    try {
      fs.writeFileSync(draft, campaignBytesIn(base))
      const file = (copy = new CampaignFile(
        draft,
        openDatabase(draft, () => {}),
      ))
      const first = this.indexOf(file.mark)
      if (first < 0) return false
      const writes = this.transactions.slice(first).flatMap((transaction) => transaction.writes)
      file.transaction(() => writes.forEach(([sql, values]) => file.sql(sql).run(...values)))
      this.backups.takeAtOnce(file.db, 'replaced', this.path)
      return true
    } finally {
      copy?.close()
      fs.rmSync(draft, { force: true })
    }
  }
}
