import { runAction } from '../actions/actions'
import { notify } from '../ui/notices'
import { pageEvents } from './client'

function download(name: string, base64: string): void {
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** Does what the main process asks of the page. */
export function obeyMainProcess(): void {
  pageEvents.on((event) => {
    if (event.type === 'action') runAction(event.id)
    if (event.type === 'notice') notify(event.message)
    if (event.type === 'download') download(event.name, event.base64)
  })
}
