import type { Upload } from '@shared/api/calls/uploads'
import { LIMITS, REQUEST_TOO_LARGE } from '@shared/engine/records/limits'
import { refuse } from '@shared/engine/refusal'

/** After this long with no new part, the page that was sending them has gone. */
const ABANDONED_MS = 60_000

/** The parts of files that pages have sent ahead of the call that reads them. */
export class Uploads {
  private readonly parts = new Map<number, Buffer>()
  private bytes = 0
  private lastId = 0
  private timer?: NodeJS.Timeout

  add(base64: string): number {
    const part = Buffer.from(base64, 'base64')
    if (this.bytes + part.length > LIMITS.requestBytes) refuse(REQUEST_TOO_LARGE)
    this.parts.set(++this.lastId, part)
    this.bytes += part.length
    clearTimeout(this.timer)
    this.timer = setTimeout(() => [...this.parts.keys()].forEach((id) => this.remove(id)), ABANDONED_MS).unref()
    return this.lastId
  }

  private remove(id: number): Buffer {
    const part = this.parts.get(id) ?? refuse('Part of that file did not arrive. Choose it again.')
    this.parts.delete(id)
    this.bytes -= part.length
    return part
  }

  /** A file's parts, in order. Joining them is left to a job. */
  take = ({ parts, base64 }: Upload): Buffer[] => [...parts.map((id) => this.remove(id)), Buffer.from(base64, 'base64')]
}
