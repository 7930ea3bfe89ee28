import fs from 'node:fs'
import { pipeline } from 'node:stream/promises'
import zlib from 'node:zlib'
import { draftBeside, rename } from './whole-file'

/** What a compressed backup's name has after `.tourniquet`. */
export const GZIP = '.gz'

/** Replaces a backup with its gzip. At every moment there is a whole one or the other. */
export async function compress(backup: string): Promise<void> {
  const draft = draftBeside(backup)
  try {
    const gzip = zlib.createGzip({ chunkSize: 2 ** 20 })
    await pipeline(fs.createReadStream(backup), gzip, fs.createWriteStream(draft, { flush: true }))
    rename(draft, backup + GZIP)
    await fs.promises.rm(backup, { force: true })
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

/** The campaign file that a backup holds, whether or not it is compressed. */
export function campaignBytesIn(backup: string): Buffer {
  const bytes = fs.readFileSync(backup)
  return backup.endsWith(GZIP) ? zlib.gunzipSync(bytes) : bytes
}
