import type { Backup } from '@shared/api/calls/backups'
import type { Backups } from '../storage/backups'
import type { Change } from '../storage/changes'
import { FileFault } from '../storage/faults'
import type { OpenCampaign } from './open-campaign'

/** Late enough that the first paint has the machine to itself. */
const AFTER_OPENING_MS = 3_000
const WHILE_PLAYING_MS = 30 * 60_000
/** Recent writes are held in memory until a backup has them, so this much of them brings one forward. */
const MOST_HELD = 12 * 2 ** 20
const BYTES_A_WRITE = 4_000

/** Backs up one open campaign in the background: on opening, half an hour after any change, and on closing. */
export class BackupSchedule {
  private timer?: NodeJS.Timeout
  private latest: Promise<unknown> = Promise.resolve()
  private unsaved = false
  /** About how many bytes the writes since the last backup take up in `RecentWrites`. */
  private held = 0

  constructor(
    private readonly campaign: OpenCampaign,
    private readonly backups: Backups,
    private readonly failed: (problem: unknown) => void,
  ) {
    this.plan('opened', AFTER_OPENING_MS)
  }

  private plan(reason: Backup['reason'], delay: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined
      void this.inBackground(reason)
    }, delay).unref()
  }

  private async inBackground(reason: Backup['reason']): Promise<void> {
    const { db } = this.campaign.file
    try {
      await this.take(reason)
    } catch (problem) {
      if (!this.campaign.file.db.open) return
      // Reopening the file cuts a copy short, which is nobody's fault.
      if (db.open) this.failed(problem)
      this.unsaved = true
      this.plan(reason, db.open ? WHILE_PLAYING_MS : AFTER_OPENING_MS)
    }
  }

  /** A file that is merely out of reach can still be copied through its connection. */
  private catchUp(): void {
    try {
      if (this.campaign.file.db.open) this.campaign.catchUp()
    } catch (problem) {
      if (problem instanceof FileFault && !problem.lasting) return
      this.campaign.recent.rescue()
      throw problem
    }
  }

  /** One at a time. */
  take(reason: Backup['reason']): Promise<void> {
    const taken = this.latest.then(async () => {
      this.unsaved = false
      this.held = 0
      this.catchUp()
      const { mark } = await this.backups.take(this.campaign.file.db, reason)
      this.campaign.recent.backedUp(mark)
    })
    this.latest = taken.catch(() => (this.unsaved = true))
    return taken
  }

  noteChange(changes: Change[]): void {
    this.unsaved = true
    this.held += changes.reduce((bytes, { after }) => bytes + (after?.length ?? 0), BYTES_A_WRITE)
    if (this.held < MOST_HELD) return this.plan('playing', WHILE_PLAYING_MS)
    this.held = 0
    this.backUpSoon()
  }

  backUpSoon(): void {
    this.unsaved = true
    this.cancel()
    this.plan('playing', AFTER_OPENING_MS)
  }

  /** Resolves when the file can be closed with nothing in it that no backup has. */
  async finish(): Promise<void> {
    this.cancel()
    await this.latest
    if (this.unsaved) await this.inBackground('closed')
    this.cancel()
  }

  /** The same, for when the process will not live to wait. */
  finishAtOnce(): void {
    const { db, mark } = this.campaign.file
    if (this.backups.of(db)[0]?.mark !== mark) this.backups.takeAtOnce(db, 'closed')
  }

  cancel(): void {
    clearTimeout(this.timer)
    this.timer = undefined
  }
}
