import path from 'node:path'
import { z } from 'zod'
import { DataFile } from './data-folder'

const schema = z.object({ blank: z.boolean().default(false) })

/** Whether the player display is blank. The file only carries that over a restart, so a full disk cannot undo it. */
export class Blanking {
  blank: boolean
  private readonly file: DataFile<z.infer<typeof schema>>

  constructor(dataDir: string) {
    this.file = new DataFile(path.join(dataDir, 'display.json'), schema)
    this.blank = this.file.read().blank
  }

  set(blank: boolean): void {
    this.blank = blank
    this.file.write({ blank })
  }
}
