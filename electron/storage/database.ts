import Database from 'better-sqlite3'
import { refuse } from '@shared/engine/refusal'
import { APPLICATION_ID, MIGRATIONS } from './schema'

function connect(path: string, fileMustExist: boolean): Database.Database {
  const db = new Database(path, { fileMustExist })
  // With the default rollback journal, and not WAL, the one file is whole whenever no command is running.
  db.pragma('synchronous = EXTRA')
  return db
}

/** Lays out an empty campaign file. */
export function createDatabase(path: string): Database.Database {
  const db = connect(path, false)
  db.transaction(() => {
    for (const step of MIGRATIONS) db.exec(step)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${MIGRATIONS.length}`)
  })()
  return db
}

export function openDatabase(path: string): Database.Database {
  const db = connect(path, true)
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) refuse(`${path} is not a Tourniquet campaign.`)
  return db
}
