import fs from 'node:fs'
import path from 'node:path'
import { inspect } from 'node:util'

const LARGEST_BYTES = 2 ** 20

/** Unexpected errors, in a file on this computer. It is never sent anywhere. */
export class ErrorLog {
  readonly file: string

  constructor(dataDir: string) {
    this.file = path.join(dataDir, 'errors.log')
  }

  add(where: string, problem: unknown): void {
    const entry = `${new Date().toISOString()} ${where}: ${typeof problem === 'string' ? problem : inspect(problem)}\n`
    try {
      fs.mkdirSync(path.dirname(this.file), { recursive: true })
      fs.appendFileSync(this.file, entry)
      if (fs.statSync(this.file).size > LARGEST_BYTES) fs.renameSync(this.file, `${this.file}.old`)
    } catch {
      console.error(entry)
    }
  }
}
