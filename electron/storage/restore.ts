import fs from 'node:fs'
import { refuse } from '@shared/engine/refusal'
import { journalOf, openDatabase } from './database'
import { asFault, onFile } from './faults'
import { draftBeside, rename, writeWhole } from './whole-file'

/** Writes a campaign to this path, and says whether it is sound. */
export type Fill = (copy: string) => Promise<boolean>

/** Makes a verified campaign beside `target`, for `use` to put in place. Its revision goes on from `revision`. */
export async function withCopy<T>(fill: Fill, target: string, revision: number, use: (copy: string) => T) {
  const copy = draftBeside(target)
  try {
    if (!(await fill(copy))) refuse('That backup is damaged. Nothing was changed.')
    // What it was made from is its own copy from before any migration. This commit also flushes it to the disk.
    const db = openDatabase(copy, () => {})
    try {
      db.prepare('UPDATE progress SET revision = max(revision, ?) + 1').run(revision)
    } finally {
      db.close()
    }
    return await use(copy)
  } catch (problem) {
    throw asFault(problem, target)
  } finally {
    fs.rmSync(copy, { force: true })
  }
}

/** Replaces `target` in one rename, so that there is never no file. Whatever was there is first copied to `keptAs`. */
export function putInPlace(copy: string, target: string, keptAs?: string): void {
  onFile(target, () => {
    if (keptAs && fs.existsSync(target)) writeWhole(keptAs, fs.readFileSync(target))
    // A journal belongs to its file: left behind, it would be played into the next file to have that name.
    if (keptAs && fs.existsSync(journalOf(target))) rename(journalOf(target), journalOf(keptAs))
    fs.rmSync(journalOf(target), { force: true })
    rename(copy, target)
  })
}
