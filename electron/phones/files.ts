import fs from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { contentTypeOf, PAGE_HEADERS } from '../web/pages'

export interface ServedFile {
  headers: Record<string, string>
  plain: Buffer
  /** Browsers take Brotli only over HTTPS. */
  gzipped: Buffer
}

const PAGE = 'phone.html'

async function load(folder: string, name: string): Promise<[string, ServedFile]> {
  const plain = await fs.readFile(path.join(folder, name))
  const headers = {
    ...PAGE_HEADERS,
    'Content-Type': contentTypeOf(name),
    // Every other file has its hash in its name.
    'Cache-Control': name === PAGE ? 'no-store' : 'max-age=31536000, immutable',
    Vary: 'Accept-Encoding',
  }
  return [name === PAGE ? '/' : `/${name}`, { headers, plain, gzipped: await promisify(gzip)(plain, { level: 9 }) }]
}

/** Reads the phone's own build into memory, by URL. No request ever names a file on disk. */
export const loadFiles = async (folder: string): Promise<Map<string, ServedFile>> =>
  new Map(await Promise.all((await fs.readdir(folder)).map((name) => load(folder, name))))
