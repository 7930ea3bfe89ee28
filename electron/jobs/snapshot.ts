import Database from 'better-sqlite3'
import type { Id } from '@shared/engine/records'
import { recordIn, rulesIn, type CampaignToRead } from '../service/open-campaign'
import { CampaignFile } from '../storage/campaign-file'
import { asBuffer, type ChangedRow } from './messages'

/** The journal is too long to copy, and a portrait never changes. Both are read from the file itself. */
const RECORDS = ['campaign', 'characters', 'encounters', 'prepared', 'plans', 'imports', 'library']

/** A command cannot commit while the file is being read, so each read must be over in a fraction of a millisecond. */
const ROWS_AT_A_TIME = 25

/** SQLite looks for a name among the temporary tables first, so every query then reads the copy. */
function shadow(db: Database.Database, table: string): void {
  const definitions = db.prepare(`SELECT sql FROM main.sqlite_schema WHERE tbl_name = ? ORDER BY type DESC`)
  for (const sql of definitions.pluck().all(table)) db.exec(String(sql).replace(/^CREATE \w+ /, '$&temp.'))
}

function copyRows(db: Database.Database, table: string): void {
  const read = db.prepare<[Id], { id: Id; data: string }>(
    `SELECT id, data FROM main.${table} WHERE id > ? ORDER BY id LIMIT ${ROWS_AT_A_TIME}`,
  )
  const write = db.prepare(`INSERT INTO temp.${table} (id, data) VALUES (@id, @data)`)
  const writeAll = db.transaction((rows: object[]) => rows.forEach((row) => write.run(row)))
  for (let rows = read.all(-1); rows.length; rows = read.all(rows.at(-1)?.id ?? Infinity)) writeAll(rows)
}

/**
 * A read-only connection of the job's own, whose records are all of one moment however play goes on. One long read
 * would hold up commands, so they are copied in many short ones, and then what changed meanwhile is put right.
 */
export async function takeSnapshot(
  source: string | Uint8Array,
  changedMeanwhile: () => Promise<ChangedRow[]>,
): Promise<CampaignToRead> {
  const db = new Database(typeof source === 'string' ? source : asBuffer(source), { readonly: true })
  try {
    const file = new CampaignFile(db.name, db)
    db.pragma('temp_store = MEMORY')
    db.pragma('cache_size = -2000')
    for (const table of [...RECORDS, 'ailing']) shadow(db, table)
    for (const table of RECORDS) copyRows(db, table)
    db.exec('INSERT INTO temp.ailing SELECT id FROM main.ailing')
    const changed = (await changedMeanwhile()).filter(({ table }) => RECORDS.includes(table))
    for (const { table, id, after } of changed) {
      const before = file.image(table, id)
      file.apply([{ table, id, before, after }])
    }
    return { file, rules: rulesIn(file), record: recordIn(file) }
  } catch (problem) {
    db.close()
    throw problem
  }
}
