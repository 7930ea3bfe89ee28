import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { backupSchema, contentsSchema, type Backup, type Contents } from '@shared/api/calls/backups'
import { refuse } from '@shared/engine/refusal'
import { THREADS } from '../jobs/threads'
import { compress, COMPRESSED } from './backup-file'
import { asFault, FileFault, isDamage, onFile } from './faults'
import { isSound, readCopy } from './soundness'
import { surplus } from './thinning'
import { draftBeside, rename, writeWhole } from './whole-file'

const CONTENTS = `
  SELECT mark, campaign.data ->> 'name' AS name, campaign.data ->> 'minute' AS minute,
    campaign.data ->> 'firstDate' AS firstDate, encounters.data ->> 'name' AS fight, encounters.data ->> 'round' AS round,
    (SELECT count(*) FROM characters WHERE kind = 'named') AS characters,
    (SELECT count(*) FROM journal) AS journalLines,
    (SELECT label FROM steps WHERE undone = 0 ORDER BY id DESC LIMIT 1) AS lastStep
  FROM progress, campaign LEFT JOIN encounters ON encounters.id = campaign.data ->> 'encounter'`

export const contentsIn = (db: Database.Database): Contents => contentsSchema.parse(db.prepare(CONTENTS).get())

const digest = (text: unknown) => createHash('sha256').update(String(text)).digest('hex').slice(0, 12)

const campaignIn = (db: Database.Database) => digest(db.prepare(`SELECT data ->> 'uuid' FROM campaign`).pluck().get())

const namesIn = (folder: string) => (fs.existsSync(folder) ? fs.readdirSync(folder) : [])

/** After one backup, so that a folder of large ones that were never compressed does not hold up closing. */
const MOST_TO_COMPRESS = 3

/** A backup that is being made. */
export interface Draft extends Pick<Backup, 'key' | 'time' | 'reason' | 'path'> {
  file: string
}

/**
 * SQLite ends a copy by writing out its 16 MB of cache, a page at a time. With the largest pages that is a third quicker.
 * The finished copy has the campaign's page size all the same.
 */
const LARGEST_PAGES = 'PRAGMA page_size = 65536; PRAGMA synchronous = OFF; PRAGMA user_version = 0'

/** Copies a few pages at a time, between commands. What a command writes meanwhile is copied too. */
async function copyInSteps(db: Database.Database, draft: string): Promise<void> {
  const handle = await fs.promises.open(draft, 'w')
  let flushing: Promise<unknown> | null = null
  // SQLite flushes the copy in its last step, on this thread. Flushing all along on another leaves it little to do.
  const progress = () => {
    flushing ??= Promise.allSettled([handle.sync()]).then(() => (flushing = null))
    return 100
  }
  try {
    const empty = new Database(draft)
    try {
      empty.exec(LARGEST_PAGES)
    } finally {
      empty.close()
    }
    await db.backup(draft, { progress })
    // On macOS, Node's flush reaches the disk itself, and that of SQLite's copy does not.
    await handle.sync()
  } finally {
    await handle.close()
  }
}

/**
 * Every campaign's backups. Each is a whole campaign file, compressed once there is a newer one, with a note of its contents beside it, in a folder named for
 * the campaign's id and for its path: the id finds those of a file that has moved, and the path those of one that can no
 * longer be read.
 */
export class Backups {
  readonly folder: string
  private latestTime = 0

  constructor(private readonly dataDir: string) {
    this.folder = path.join(dataDir, 'backups')
  }

  private plainFileOf = ({ key }: Pick<Backup, 'key'>) => path.join(this.folder, `${key}.tourniquet`)

  fileOf(backup: Pick<Backup, 'key'>): string {
    const plain = this.plainFileOf(backup)
    return fs.existsSync(plain) ? plain : plain + COMPRESSED
  }

  private noteOf = ({ key }: Pick<Backup, 'key'>) => path.join(this.folder, `${key}.json`)

  /** A path for a working copy, which the caller deletes. */
  draft(): string {
    onFile(this.folder, () => fs.mkdirSync(this.folder, { recursive: true }))
    return draftBeside(path.join(this.folder, 'copy'))
  }

  private read(key: string): Backup[] {
    try {
      const note = backupSchema.parse(JSON.parse(fs.readFileSync(this.noteOf({ key }), 'utf8')))
      return [{ ...note, key, bytes: fs.statSync(this.fileOf({ key })).size }]
    } catch {
      return []
    }
  }

  private inShelves(wanted: (shelf: string) => boolean): Backup[] {
    const keysIn = (shelf: string) =>
      namesIn(path.join(this.folder, shelf))
        .filter((name) => name.endsWith('.json'))
        .map((name) => `${shelf}/${path.parse(name).name}`)
    const backups = namesIn(this.folder).filter(wanted).flatMap(keysIn)
    return backups.flatMap((key) => this.read(key)).sort((a, b) => b.time - a.time)
  }

  /** Those of an open campaign, wherever it has been kept, newest first. */
  of(db: Database.Database): Backup[] {
    const campaign = campaignIn(db)
    return this.inShelves((shelf) => shelf.startsWith(campaign))
  }

  /** Those of whatever has been at this path, newest first. */
  at(file: string): Backup[] {
    return this.inShelves((shelf) => shelf.endsWith(digest(file)))
  }

  async latestSoundAt(file: string): Promise<Backup | null> {
    for (const backup of this.at(file)) {
      const copy = this.draft()
      try {
        if (await this.copyOut(backup, copy)) return backup
      } finally {
        fs.rmSync(copy, { force: true })
      }
    }
    return null
  }

  /** Writes a backup out as a campaign file, and says whether that is sound. */
  copyOut(backup: Backup, copy: string): Promise<boolean> {
    return THREADS.backup.run('copyOutBackup', { backup: this.fileOf(backup), copy })
  }

  /** Makes room for a backup. */
  private begin(db: Database.Database, reason: Backup['reason'], keptAt = db.name): Draft {
    const time = (this.latestTime = Math.max(Date.now(), this.latestTime + 1))
    const key = `${campaignIn(db)}-${digest(keptAt)}/${new Date(time).toISOString().replace(/[:.]/g, '-')}`
    const file = draftBeside(this.fileOf({ key }))
    onFile(this.folder, () => fs.mkdirSync(path.dirname(file), { recursive: true }))
    return { file, key, time, reason, path: keptAt }
  }

  /** Puts a finished draft among the backups. */
  private shelve({ file, key, ...note }: Draft, contents: Contents): void {
    rename(file, this.plainFileOf({ key }))
    writeWhole(this.noteOf({ key }), JSON.stringify({ ...contents, ...note }, null, 2))
  }

  /** Commands go on meanwhile. */
  async take(db: Database.Database, reason: Backup['reason']): Promise<Contents> {
    const draft = this.begin(db, reason)
    try {
      await copyInSteps(db, draft.file)
      return await THREADS.backup.run('keepBackup', { dataDir: this.dataDir, draft })
    } catch (problem) {
      throw isDamage(problem) ? new FileFault('damaged', db.name) : asFault(problem, this.folder)
    } finally {
      await fs.promises.rm(draft.file, { force: true })
    }
  }

  /** The part of `take` that runs as a job. The copy is read through before it is kept: if it is damaged, so is the file. */
  async keep(draft: Draft): Promise<Contents> {
    if (!isSound(draft.file)) throw new FileFault('damaged', draft.path)
    const contents = readCopy(draft.file, contentsIn)
    this.shelve(draft, contents)
    await this.thin(path.posix.dirname(draft.key))
    return contents
  }

  /** The whole campaign, copied while commands go on. If the disk has no room for that, they wait for it. */
  async bytesOf(db: Database.Database): Promise<Buffer> {
    let draft: string | undefined
    try {
      draft = this.draft()
      await copyInSteps(db, draft)
      return await fs.promises.readFile(draft)
    } catch (problem) {
      if (!db.open) refuse('The campaign was closed before that was done.')
      if (!(asFault(problem, this.folder) instanceof FileFault)) throw problem
      return db.serialize()
    } finally {
      if (draft) await fs.promises.rm(draft, { force: true })
    }
  }

  /** For when nothing else may happen first. SQLite reads every row to write this copy, and fails on damage. */
  takeAtOnce(db: Database.Database, reason: Backup['reason'], keptAt = db.name): void {
    const draft = this.begin(db, reason, keptAt)
    try {
      onFile(this.folder, () => {
        db.prepare('VACUUM INTO ?').run(draft.file)
        this.shelve(draft, contentsIn(db))
      })
    } finally {
      fs.rmSync(draft.file, { force: true })
    }
  }

  private async thin(shelf: string): Promise<void> {
    const backups = this.inShelves((other) => other === shelf)
    const repeats = backups.filter(({ mark, reason }, i) => mark === backups[i - 1]?.mark && reason !== 'migration')
    const unwanted = [...repeats, ...surplus(backups.filter((other) => !repeats.includes(other)))]
    for (const backup of unwanted) {
      const plain = this.plainFileOf(backup)
      for (const file of [plain, plain + COMPRESSED, this.noteOf(backup)]) await fs.promises.rm(file, { force: true })
    }

    const older = backups.filter((backup) => !unwanted.includes(backup)).slice(1)
    const uncompressed = older.map(this.plainFileOf).filter((file) => fs.existsSync(file))
    // One that cannot be compressed now, as on a full disk, is still a backup.
    await Promise.allSettled(uncompressed.slice(0, MOST_TO_COMPRESS).map(compress))
  }
}
