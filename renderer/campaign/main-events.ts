import type { PageEvent } from '@shared/api/updates'
import { runAction } from '../actions/actions'
import { complain, notify } from '../ui/notices'
import { pageEvents } from './client'

/** The parts so far of each file that is on its way. */
const arriving = new Map<number, BlobPart[]>()

function download({ id, name, base64, isLast }: Extract<PageEvent, { type: 'download' }>): void {
  const text = atob(base64)
  const parts = [...(arriving.get(id) ?? []), new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))]
  if (!isLast) return void arriving.set(id, parts)
  arriving.delete(id)
  const href = URL.createObjectURL(new Blob(parts))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** The native menu's Undo and Redo belong to a text field while it has the focus. */
function choose(id: string): void {
  if (['undo', 'redo'].includes(id) && document.activeElement?.matches(':read-write')) document.execCommand(id)
  else runAction(id)
}

/** Does what the main process asks of the page. */
export function obeyMainProcess(): void {
  pageEvents.on((event) => {
    if (event.type === 'action') choose(event.id)
    if (event.type === 'notice') notify(event.message)
    if (event.type === 'complaint') complain(event.message)
    if (event.type === 'download') download(event)
    if (event.type === 'lost') arriving.clear()
  })
}
