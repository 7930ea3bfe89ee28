import fs from 'node:fs'
import type Database from 'better-sqlite3'
import type { CampaignFile } from './campaign-file'
import { asFault, FileFault, onFile } from './faults'

function look(path: string): fs.BigIntStats {
  try {
    return fs.statSync(path, { bigint: true })
  } catch {
    throw new FileFault('missing', path)
  }
}

const isSameFile = (a: fs.BigIntStats, b: fs.BigIntStats) => a.dev === b.dev && a.ino === b.ino

export interface Reopening {
  /** A new connection to whatever is now at the path. */
  open(): Database.Database
  /** The file has left its path, though the connection may still be able to read it. */
  lost(): void
  /** `mark` is that of the file as this connection last knew it. */
  reopened(mark: string): void
}

/**
 * Keeps a connection true to the file at its path. SQLite notices another connection's commits, but not a file that a
 * sync tool has overwritten, replaced or moved: it would go on writing to pages that are no longer there.
 */
export class FileGuard {
  /** Rises whenever the file turns out to hold something that this connection did not write. */
  generation = 0
  private stats: fs.BigIntStats
  private seen: { dataVersion?: number; mark: string }
  /** After a fault the connection is not trusted: SQLite keeps a file read-only for as long as it has it open. */
  private faulted = false

  constructor(
    private readonly file: CampaignFile,
    private readonly reopening: Reopening,
  ) {
    this.stats = look(file.path)
    this.seen = this.contents()
  }

  private dataVersion = () => this.file.ids('PRAGMA data_version')[0]

  private contents = () => ({ dataVersion: this.dataVersion(), mark: this.file.mark })

  /** Reopens the file unless it is just as this connection left it. */
  catchUp(): void {
    const { file, stats, seen } = this
    if (!fs.existsSync(file.path)) {
      this.faulted = true
      this.reopening.lost()
    }
    const now = look(file.path)
    const untouched = isSameFile(now, stats) && now.size === stats.size && now.mtimeNs === stats.mtimeNs
    onFile(file.path, () => {
      const committedTo = !this.faulted && isSameFile(now, stats) && this.dataVersion() !== seen.dataVersion
      if (untouched && !committedTo && !this.faulted) return
      if (!isSameFile(now, stats)) this.reopening.lost()
      file.reconnect(this.reopening.open())
      this.reopening.reopened(seen.mark)
      this.stats = now
      this.seen = this.contents()
      this.faulted = false
      if (committedTo || this.seen.mark !== seen.mark) this.generation++
    })
  }

  /** One transaction, on the file that is now at the path. If it returns, that file holds it. */
  write<T>(change: () => T): T {
    const { file } = this
    try {
      this.catchUp()
      // A connection that is already open could write all the same.
      if (!(look(file.path).mode & 0o222n)) throw new FileFault('readOnly', file.path)
      const [result, written] = file.transaction(() => {
        if (this.dataVersion() !== this.seen.dataVersion) this.generation++
        return [change(), this.contents()] as const
      })
      const now = look(file.path)
      if (!isSameFile(now, this.stats)) throw new FileFault('busy', file.path)
      this.stats = now
      this.seen = written
      return result
    } catch (problem) {
      const fault = asFault(problem, file.path)
      this.faulted ||= fault instanceof FileFault
      throw fault
    }
  }
}
