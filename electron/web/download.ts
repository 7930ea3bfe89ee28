import { on } from 'node:events'
import type { WebSocket } from 'ws'
import { PART_BYTES } from '@shared/api/calls/uploads'
import type { PageEvent } from '@shared/api/updates'
import { asBuffer, free } from '../jobs/messages'

let lastId = 0

/**
 * Hands a page a file, and frees its bytes. False if the page has gone. Each part waits for the pong that shows that the
 * last has been read: sent any faster they would fill the socket, and a reply would queue behind them all.
 */
export async function download(page: WebSocket, name: string, bytes: Uint8Array): Promise<boolean> {
  if (page.readyState !== page.OPEN) return false
  const id = ++lastId
  const pongs = on(page, 'pong', { close: ['close'] })
  try {
    for (let at = 0; ; at += PART_BYTES) {
      const isLast = at + PART_BYTES >= bytes.length
      const base64 = asBuffer(bytes).toString('base64', at, at + PART_BYTES)
      const event: PageEvent = { type: 'download', id, name, base64, isLast }
      page.send(JSON.stringify(event))
      if (isLast) return true
      page.ping()
      if ((await pongs.next()).done) return false
    }
  } finally {
    await pongs.return?.()
    free(bytes)
  }
}
