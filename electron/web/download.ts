import { setImmediate } from 'node:timers/promises'
import type { WebSocket } from 'ws'
import { PART_BYTES } from '@shared/api/calls/uploads'
import type { PageEvent } from '@shared/api/updates'
import { asBuffer } from '../jobs/messages'

let lastId = 0

/** Hands a page a file, a part at a time, so that replies go out between them. False if the page has gone. */
export async function download(page: WebSocket, name: string, bytes: Uint8Array): Promise<boolean> {
  const id = ++lastId
  for (let at = 0, isLast = false; !isLast; at += PART_BYTES) {
    isLast = at + PART_BYTES >= bytes.length
    const base64 = asBuffer(bytes).toString('base64', at, at + PART_BYTES)
    const event: PageEvent = { type: 'download', id, name, base64, isLast }
    if (await new Promise((sent) => page.send(JSON.stringify(event), sent))) return false
    await setImmediate()
  }
  return true
}
