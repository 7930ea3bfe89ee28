import type { Upload } from '@shared/api/calls/uploads'
import { LIMITS, REQUEST_TOO_LARGE } from '@shared/engine/records/limits'
import { refuse } from '@shared/engine/refusal'

/** After this long with no new part, the page that was sending them has gone. */
const ABANDONED_MS = 60_000

const INCOMPLETE = 'Part of that file did not arrive. Choose it again.'

/** The files that pages send ahead of the call that reads them. Each is one buffer, which a job takes over. */
export class Uploads {
  private readonly files = new Map<number, { bytes: Buffer; arrived: number }>()
  private lastId = 0
  private timer?: NodeJS.Timeout

  begin(size: number): number {
    const total = [...this.files.values()].reduce((sum, { bytes }) => sum + bytes.length, size)
    if (total > LIMITS.requestBytes) refuse(REQUEST_TOO_LARGE)
    this.files.set(++this.lastId, { bytes: Buffer.alloc(size), arrived: 0 })
    this.timer ??= setTimeout(() => this.files.clear(), ABANDONED_MS).unref()
    this.timer.refresh()
    return this.lastId
  }

  add(upload: number, base64: string): void {
    const file = this.files.get(upload) ?? refuse(INCOMPLETE)
    if (file.arrived + Buffer.byteLength(base64, 'base64') > file.bytes.length)
      refuse('That file is longer than it said.')
    file.arrived += file.bytes.write(base64, file.arrived, 'base64')
    this.timer?.refresh()
  }

  take({ upload, base64 = '' }: Upload): Buffer {
    if (upload === undefined) return Buffer.from(base64, 'base64')
    const { bytes, arrived } = this.files.get(upload) ?? refuse(INCOMPLETE)
    this.files.delete(upload)
    return arrived === bytes.length ? bytes : refuse(INCOMPLETE)
  }
}
