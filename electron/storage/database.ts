import fs from 'node:fs'
import Database from 'better-sqlite3'
import { FileFault, onFile } from './faults'
import { indexedWords } from './journal-search'
import { APPLICATION_ID, MIGRATIONS } from './schema'
import { holdsDamage, QUICK_TO_CHECK } from './soundness'

/** How long a command waits for another program's write. The whole app waits with it. */
const PATIENCE_MS = 2_000

export const journalOf = (path: string) => `${path}-journal`

/** Connects, and lets go again if `prepare` throws. */
function connect(path: string, fileMustExist: boolean, prepare: (db: Database.Database) => void): Database.Database {
  return onFile(path, () => {
    const db = new Database(path, { fileMustExist, timeout: PATIENCE_MS })
    try {
      // With the default rollback journal, and not WAL, the one file is whole whenever no command is running.
      db.pragma('synchronous = EXTRA')
      // Without this, macOS leaves a commit in the drive's own cache, where a power cut loses it.
      db.pragma('fullfsync = ON')
      // 4 MB. The system caches the file too, and a command touches few pages.
      db.pragma('cache_size = -4000')
      // A savepoint's copies of pages would otherwise go to a temporary file.
      db.pragma('temp_store = MEMORY')
      prepare(db)
      return db
    } catch (problem) {
      db.close()
      throw problem
    }
  })
}

export const formatOf = (db: Database.Database) => Number(db.pragma('user_version', { simple: true }))

function takeSteps(db: Database.Database, migrations: readonly string[]): void {
  db.function('indexed_words', (line) => indexedWords(JSON.parse(String(line))))
  for (const step of migrations.slice(formatOf(db))) db.exec(step)
  db.pragma(`user_version = ${migrations.length}`)
}

/** Lays out an empty campaign file. */
export const createDatabase = (path: string, migrations = MIGRATIONS): Database.Database =>
  connect(path, false, (db) =>
    db.transaction(() => {
      takeSteps(db, migrations)
      db.pragma(`application_id = ${APPLICATION_ID}`)
    })(),
  )

/** Keeps SQLite away from what is not ours, since merely opening another program's database can write to it. */
function checkHeader(path: string): void {
  const header = Buffer.alloc(100)
  const handle = fs.openSync(path, 'r')
  try {
    fs.readSync(handle, header)
  } finally {
    fs.closeSync(handle)
  }
  if (header.readUInt32BE(68) === APPLICATION_ID) return
  if (header.some(Boolean)) throw new FileFault('foreign', path)
  // A power cut can blank the first page, and the journal that it leaves can put it back.
  if (!fs.existsSync(journalOf(path))) throw new FileFault('damaged', path)
}

/**
 * Opens a campaign file, or throws the `FileFault` that says why not. A large file is not read through here: the
 * backup that follows its opening does that. A file of an older format is handed to `backUp`, and then migrated.
 */
export function openDatabase(
  path: string,
  backUp: (db: Database.Database) => void,
  migrations = MIGRATIONS,
): Database.Database {
  if (!fs.existsSync(path)) throw new FileFault('missing', path)
  const found = fs.statSync(path)
  if (!found.isFile()) throw new FileFault('foreign', path)
  onFile(path, () => checkHeader(path))

  return connect(path, true, (db) => {
    const format = formatOf(db)
    const outdated = format < migrations.length
    if (format > migrations.length) throw new FileFault('newer', path)
    if (format < 1 || ((outdated || found.size <= QUICK_TO_CHECK) && holdsDamage(db))) {
      throw new FileFault('damaged', path)
    }
    if (!outdated) return

    backUp(db)
    const migrate = db.transaction(() => {
      takeSteps(db, migrations)
      // Undo and an open question hold rows in the old format.
      db.exec('DELETE FROM steps; DELETE FROM step_texts')
      db.exec('UPDATE progress SET revision = revision + 1, pending = NULL, mark = random()')
    })
    migrate.immediate()
  })
}
