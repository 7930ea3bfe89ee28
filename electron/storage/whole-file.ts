import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import stubborn from 'stubborn-fs'
import { onFile } from './faults'

/** Keeps trying for a while, since on Windows a virus scanner holds each new file for a moment. */
export const rename = (from: string, to: string) => stubborn.retry.renameSync({ timeout: 1_500 })(from, to)

const DRAFT = /^\.tourniquet-(?:(\d+)\.)?[\da-f-]{36}\.draft/
const ABANDONED_AFTER_MS = 3_600_000

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Deletes the drafts that a crash has left in a folder. */
export function clearDrafts(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder)) {
      const [isDraft, pid] = DRAFT.exec(name) ?? []
      if (!isDraft) continue
      const draft = path.join(folder, name)
      const isOld = Date.now() - fs.statSync(draft).ctimeMs > ABANDONED_AFTER_MS
      if (isOld || (pid && !isRunning(Number(pid)))) fs.rmSync(draft)
    }
  } catch {
    // A folder that cannot be tidied may still be good for the work in hand.
  }
}

/** Where a file is put together before it is renamed into place, which works only within one drive. */
export function draftBeside(file: string): string {
  clearDrafts(path.dirname(file))
  return path.join(path.dirname(file), `.tourniquet-${process.pid}.${randomUUID()}.draft`)
}

/** A commit to the same disk waits behind whatever is being flushed. */
const FLUSHED_AT_A_TIME = 4 * 2 ** 20

/** Writes all of a file or none of it: a failure leaves whatever was there before. */
export function writeWhole(
  file: string,
  contents: Uint8Array | string,
  options: fs.WriteFileOptions = { flush: true },
) {
  const bytes = typeof contents === 'string' ? Buffer.from(contents) : contents
  const draft = draftBeside(file)
  onFile(file, () => {
    try {
      for (let at = 0; at === 0 || at < bytes.length; at += FLUSHED_AT_A_TIME)
        fs.appendFileSync(draft, bytes.subarray(at, at + FLUSHED_AT_A_TIME), options)
      rename(draft, file)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}

/** `Name.ext` if nothing has that path yet, or else `Name 2.ext`, and so on. `remark` goes after the name. */
export function freePath(wanted: string, remark = ''): string {
  const { dir, name, ext } = path.parse(wanted)
  for (let n = 1; ; n++) {
    const candidate = path.join(dir, `${name}${remark}${n > 1 ? ` ${n}` : ''}${ext}`)
    if (!fs.existsSync(candidate)) return candidate
  }
}
