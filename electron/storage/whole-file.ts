import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { onFile } from './faults'

/** Where a file is put together before it is renamed into place, which works only within one drive. */
export const draftBeside = (file: string) => path.join(path.dirname(file), `.tourniquet-${randomUUID()}.draft`)

/** Writes all of a file or none of it: a failure leaves whatever was there before. */
export function writeWhole(file: string, bytes: Uint8Array | string, options: fs.WriteFileOptions = { flush: true }) {
  const draft = draftBeside(file)
  onFile(file, () => {
    try {
      fs.writeFileSync(draft, bytes, options)
      fs.renameSync(draft, file)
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
