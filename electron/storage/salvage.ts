import Database from 'better-sqlite3'
import { THREADS } from '../jobs/threads'
import { CampaignFile } from './campaign-file'
import { createDatabase, formatOf, openDatabase } from './database'
import { asFault, FileFault, isDamage } from './faults'
import { MIGRATIONS } from './schema'
import { readCopy } from './soundness'

/** Every table but those of the undo history and the search index. */
const TABLES = `
  SELECT name FROM pragma_table_list
  WHERE schema = 'main' AND type = 'table' AND name NOT IN ('sqlite_schema', 'steps', 'step_texts')`

function copyRecords(damaged: string, copy: string, format: number): void {
  const db = createDatabase(copy, MIGRATIONS.slice(0, format))
  try {
    db.prepare('ATTACH ? AS damaged').run(damaged)
    db.exec('BEGIN; DELETE FROM main.progress')
    for (const table of db.prepare(TABLES).pluck().all()) {
      const columns = db.prepare(`SELECT group_concat(name) FROM pragma_table_info(?, 'main')`).pluck().get(table)
      db.exec(`INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM damaged.${table} NOT INDEXED`)
    }
    db.exec('UPDATE main.progress SET pending = NULL; COMMIT')
  } finally {
    db.close()
  }
}

/** Writing each line over itself puts it in the search index. */
function indexJournal(copy: string): void {
  const file = new CampaignFile(
    copy,
    openDatabase(copy, () => {}),
  )
  try {
    file.transaction(() => {
      for (const id of file.ids('SELECT id FROM journal ORDER BY id')) {
        const line = file.image('journal', id)
        file.apply([{ table: 'journal', id, before: line, after: line }])
      }
    })
  } finally {
    file.close()
  }
}

/** Makes a campaign at `copy` from a damaged one, with new indexes and no undo. False if anything else is lost. */
export async function salvage(damaged: string, copy: string): Promise<boolean> {
  try {
    const format = readCopy(damaged, formatOf)
    if (format < 1) return false
    copyRecords(damaged, copy, format)
    indexJournal(copy)
  } catch (problem) {
    const isUnreadable = problem instanceof Database.SqliteError && !(asFault(problem, copy) instanceof FileFault)
    if (isDamage(problem) || isUnreadable) return false
    throw problem
  }
  return THREADS.backup.run('isSound', copy)
}
