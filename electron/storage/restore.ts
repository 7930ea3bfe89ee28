import fs from 'node:fs'
import { refuse } from '@shared/engine/refusal'
import { journalOf, openDatabase } from './database'
import { asFault, onFile } from './faults'
import { isSound } from './soundness'
import { draftBeside } from './whole-file'

/** Makes a verified copy of a backup beside `target`, for `use` to put in place. Its revision goes on from `revision`. */
export async function withCopyOf<T>(backup: string, target: string, revision: number, use: (copy: string) => T) {
  const copy = draftBeside(target)
  try {
    await fs.promises.copyFile(backup, copy)
    if (!(await isSound(copy))) refuse('That backup is damaged. Nothing was changed.')
    // The backup is its own copy from before any migration. This commit also flushes the copy to the disk.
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

/** A journal belongs to its file: left behind, it would be played into the next file to have that name. */
function moveWithJournal(from: string, to: string): void {
  if (fs.existsSync(from)) fs.renameSync(from, to)
  if (fs.existsSync(journalOf(from))) fs.renameSync(journalOf(from), journalOf(to))
}

/** Renames `copy` to `target`. Whatever was there is kept as `keptAs`, or without that is deleted once it is replaced. */
export function putInPlace(copy: string, target: string, keptAs?: string): void {
  const aside = keptAs ?? draftBeside(target)
  onFile(target, () => {
    try {
      moveWithJournal(target, aside)
      fs.renameSync(copy, target)
    } catch (problem) {
      moveWithJournal(aside, target)
      throw problem
    }
    if (!keptAs) for (const file of [aside, journalOf(aside)]) fs.rmSync(file, { force: true })
  })
}
