import fs from 'node:fs'
import Database from 'better-sqlite3'
import { inflated } from './deflated'
import { asFault, isDamage } from './faults'

/** A file up to this size is checked in a few milliseconds. */
export const QUICK_TO_CHECK = 2 * 2 ** 20

const TABLES = ['campaign', 'plans', 'prepared', 'encounters', 'characters', 'journal']

/** SQLite checks its own structure, but has no checksum on what a row holds. */
export function holdsDamage(db: Database.Database): boolean {
  const isFirstFormat = Number(db.pragma('user_version', { simple: true })) <= 1
  // Format 1 has fewer tables, and keeps undo steps as text. A deflated one has a checksum, and throws if that is wrong.
  const [tables, step] = isFirstFormat ? [TABLES, 'data'] : [[...TABLES, 'library', 'imports'], 'inflate(data)']
  db.function('inflate', inflated)
  const checks = [
    `SELECT 1 FROM pragma_integrity_check WHERE integrity_check <> 'ok'`,
    ...tables.map((table) => `SELECT 1 FROM ${table} WHERE NOT json_valid(data)`),
    `SELECT 1 FROM steps WHERE NOT json_valid(${step})`,
  ]
  return db.prepare(`${checks.join(' UNION ALL ')} LIMIT 1`).get() !== undefined
}

/** Reads a copy that nothing else has open. */
export function readCopy<T>(file: string, read: (db: Database.Database) => T): T {
  const db = new Database(file, { readonly: true })
  try {
    db.pragma('cache_size = 500')
    return read(db)
  } finally {
    db.close()
  }
}

/** Reads every page and row, which can take seconds: the main thread asks for it as a job. */
export function isSound(file: string): boolean {
  const { size } = fs.statSync(file)
  try {
    return size > 0 && !readCopy(file, holdsDamage)
  } catch (problem) {
    if (isDamage(problem)) return false
    throw asFault(problem, file)
  }
}
