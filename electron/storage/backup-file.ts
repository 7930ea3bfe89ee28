import fs from 'node:fs'
import type { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import zlib from 'node:zlib'
import { isDamage } from './faults'
import { isSound } from './soundness'
import { draftBeside, rename } from './whole-file'

/** What a compressed backup's name has after `.tourniquet`. */
export const COMPRESSED = '.br'

/** Through one buffer. A read stream's would be collected so late that they left the process 50 MB larger. */
async function feed(file: string, to: Writable): Promise<void> {
  const buffer = Buffer.alloc(2 ** 18)
  let handle
  try {
    handle = fs.openSync(file, 'r')
    for (let length; !to.destroyed && (length = fs.readSync(handle, buffer));) {
      await new Promise((taken) => to.write(buffer.subarray(0, length), taken))
    }
    to.end()
  } catch (problem) {
    to.destroy(problem instanceof Error ? problem : undefined)
  } finally {
    if (handle !== undefined) fs.closeSync(handle)
  }
}

/** Replaces a backup with a compressed one. At every moment there is a whole one or the other. */
export async function compress(backup: string): Promise<void> {
  const draft = draftBeside(backup)
  try {
    // At this quality Brotli is as quick as gzip, and makes a campaign a quarter smaller than that does.
    const brotli = zlib.createBrotliCompress({
      chunkSize: 2 ** 20,
      params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 },
    })
    await Promise.all([pipeline(brotli, fs.createWriteStream(draft, { flush: true })), feed(backup, brotli)])
    rename(draft, backup + COMPRESSED)
    await fs.promises.rm(backup, { force: true })
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

/** The campaign file that a backup holds, whether or not it is compressed. */
export function campaignBytesIn(backup: string): Buffer {
  const bytes = fs.readFileSync(backup)
  return backup.endsWith(COMPRESSED) ? zlib.brotliDecompressSync(bytes) : bytes
}

/** Writes that campaign file to `copy`, and says whether it is sound. */
export function copyOut(backup: string, copy: string): boolean {
  try {
    fs.writeFileSync(copy, campaignBytesIn(backup))
  } catch (problem) {
    if (isDamage(problem)) return false
    throw problem
  }
  return isSound(copy)
}
