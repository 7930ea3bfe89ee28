import Database from 'better-sqlite3'
import { z } from 'zod'
import { refuse } from '@shared/engine/refusal'
import { OWN_FORMAT } from '@shared/files/own-characters'
import { APPLICATION_ID, MIGRATIONS } from '../storage/schema'

export const isDatabase = (bytes: Buffer) => bytes.toString('latin1', 0, 16) === 'SQLite format 3\0'

const portraitsSchema = z.array(z.object({ hash: z.string(), type: z.string(), bytes: z.instanceof(Buffer) }))

const TABLES = `SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name IN ('campaign', 'characters', 'portraits')`

function read(db: Database.Database) {
  const isOurs =
    db.pragma('application_id', { simple: true }) === APPLICATION_ID && db.prepare(TABLES).pluck().get() === 3
  if (!isOurs) refuse('This database is not a Tourniquet campaign.')
  if (Number(db.pragma('user_version', { simple: true })) > MIGRATIONS.length)
    refuse('A newer Tourniquet wrote this. Update the app to import it.')

  const records = (query: string): unknown[] =>
    db
      .prepare(query)
      .pluck()
      .all()
      .map((data) => JSON.parse(String(data)))
  // Format 1 has no library.
  const hasLibrary = db.prepare(`SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = 'library'`).get()
  return {
    json: {
      ...OWN_FORMAT,
      campaign: records('SELECT data FROM campaign')[0],
      characters: records(`SELECT data FROM characters WHERE kind <> 'extra' ORDER BY id`),
      library: hasLibrary ? records(`SELECT data -> 'entries' FROM library`)[0] : [],
    },
    portraits: portraitsSchema.parse(db.prepare('SELECT hash, type, bytes FROM portraits').all()),
  }
}

/** A database tool may have left it marked as having a write-ahead log, and SQLite opens no such file in memory. */
const withoutWal = (bytes: Buffer) => (bytes[19] === 2 ? Buffer.from(bytes).fill(1, 18, 20) : bytes)

/** A campaign file's roster and library, in the shape of our JSON. It is opened in memory, so the file itself is never touched. */
export function readOtherCampaign(bytes: Buffer) {
  let db: Database.Database | undefined
  try {
    db = new Database(withoutWal(bytes), { readonly: true })
    return read(db)
  } catch (problem) {
    if (![Database.SqliteError, SyntaxError, z.ZodError].some((kind) => problem instanceof kind)) throw problem
    return refuse('This campaign file is damaged or cut short. Import from one of its backups.')
  } finally {
    db?.close()
  }
}
