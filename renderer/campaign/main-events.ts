import { runAction } from '../actions/actions'
import { complain, notify } from '../ui/notices'
import { pageEvents } from './client'

function download(name: string, base64: string): void {
  const text = atob(base64)
  const href = URL.createObjectURL(new Blob([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))]))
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
    if (event.type === 'download') download(event.name, event.base64)
  })
}
