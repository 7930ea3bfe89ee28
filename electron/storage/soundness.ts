import { once } from 'node:events'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import zlib from 'node:zlib'
import Database from 'better-sqlite3'
import { asFault, isDamage } from './faults'

/** A file up to this size is checked in a few milliseconds, which is less than a thread takes to start. */
export const QUICK_TO_CHECK = 2 * 2 ** 20

// SQLite checks its own structure, but has no checksum on what a row holds.
const findDamage = (tables: string[]) =>
  `${[
    `SELECT 1 FROM pragma_integrity_check WHERE integrity_check <> 'ok'`,
    ...tables.map((table) => `SELECT 1 FROM ${table} WHERE NOT json_valid(data)`),
    // Format 1 keeps undo steps as text. A deflated one has a checksum, and throws if that is wrong.
    `SELECT 1 FROM steps WHERE NOT json_valid(iif(typeof(data) = 'blob', inflate(data), data))`,
  ].join(' UNION ALL ')} LIMIT 1`

const TABLES = ['campaign', 'plans', 'prepared', 'encounters', 'characters', 'journal']

/** Backups of format 1 lack the later tables. */
const FIND_DAMAGE = { first: findDamage(TABLES), later: findDamage([...TABLES, 'library', 'imports']) }

const ON_A_THREAD = `
  const { parentPort, workerData: { sqlite, file, sql } } = require('node:worker_threads')
  const db = new (require(sqlite))(file, { readonly: true })
  let damage
  try {
    db.pragma('cache_size = 500')
    db.function('inflate', (data) => String(require('node:zlib').inflateSync(data)))
    damage = db.prepare(db.pragma('user_version', { simple: true }) > 1 ? sql.later : sql.first).get()
  } catch (problem) {
    throw Object.assign(new Error(problem.message), { code: problem.code })
  } finally {
    db.close()
  }
  parentPort.postMessage(!damage)`

export function holdsDamage(db: Database.Database): boolean {
  db.function('inflate', (data: Buffer) => String(zlib.inflateSync(data)))
  const isLater = Number(db.pragma('user_version', { simple: true })) > 1
  return db.prepare(isLater ? FIND_DAMAGE.later : FIND_DAMAGE.first).get() !== undefined
}

function checkHere(file: string): boolean {
  const db = new Database(file, { readonly: true })
  try {
    return !holdsDamage(db)
  } finally {
    db.close()
  }
}

async function checkOnThread(file: string): Promise<boolean> {
  const workerData = { sqlite: createRequire(import.meta.url).resolve('better-sqlite3'), file, sql: FIND_DAMAGE }
  const [sound] = await once(new Worker(ON_A_THREAD, { eval: true, execArgv: [], workerData }), 'message')
  return sound
}

/** Reads every page and row of a copy that nothing else has open, without holding up commands. */
export async function isSound(file: string): Promise<boolean> {
  const { size } = fs.statSync(file)
  try {
    return size > 0 && (size <= QUICK_TO_CHECK ? checkHere(file) : await checkOnThread(file))
  } catch (problem) {
    if (isDamage(problem)) return false
    throw asFault(problem, file)
  }
}
