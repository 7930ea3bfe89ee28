import { openLink, type LinkListener } from './link'

const heard: string[] = []
let listener: LinkListener = { receive: (text) => heard.push(text), lost() {} }
let send = (_text: string) => false

/** Opens the link while the rest of the page's code is still loading, and keeps what it hears until `listen`. */
export function dial(): void {
  send = openLink({ receive: (text) => listener.receive(text), lost: () => listener.lost() })
}

export const transmit = (text: string) => send(text)

export function listen(ready: LinkListener): void {
  listener = ready
  for (const text of heard.splice(0)) ready.receive(text)
}
