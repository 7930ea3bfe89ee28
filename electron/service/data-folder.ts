import fs from 'node:fs'
import path from 'node:path'
import envPaths from 'env-paths'
import type { z } from 'zod'
import { writeWhole } from '../storage/whole-file'

/** Where both hosts keep backups, logs and the list of campaigns. */
export const dataFolder = (chosen?: string) =>
  path.resolve(chosen || process.env.TOURNIQUET_DATA_DIR || envPaths('Tourniquet', { suffix: '' }).data)

/** A small JSON file of conveniences. Its schema gives everything a default, which stands in if it is missing or spoilt. */
export class DataFile<T> {
  constructor(
    private readonly file: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  read(): T {
    try {
      return this.schema.parse(JSON.parse(fs.readFileSync(this.file, 'utf8')))
    } catch {
      return this.schema.parse({})
    }
  }

  write(value: T): void {
    try {
      fs.mkdirSync(path.dirname(this.file), { recursive: true })
      writeWhole(this.file, JSON.stringify(value, null, 2), { mode: 0o600 })
    } catch {
      // A full disk here must not keep the GM from a campaign that is on another.
    }
  }
}
