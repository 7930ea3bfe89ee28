import type { PageEvent } from '@shared/api/updates'
import { loadGame } from '../game-loader'
import { openLink } from './link'

type Message = PageEvent | { type: 'reply'; id: number } | { type: 'lost' }
type Listener = (message: Message, text: string) => void

const { promise: listening, resolve: listen } = Promise.withResolvers<Listener>()
export { listen }

let send = (_text: string) => false
let delivered: Promise<unknown> = listening

/** Messages are handed over in order, each once the page has the code for it. */
function hear(message: Message, text: string): void {
  const game = message.type === 'update' && message.update.campaign && loadGame(message.update.campaign.rules)
  delivered = Promise.all([listening, game, delivered])
    .then(([listener]) => listener(message, text))
    .catch(reportError)
}

/** Opens the link while the rest of the page's code is still loading. */
export function dial(): void {
  send = openLink({ receive: (text) => hear(JSON.parse(text), text), lost: () => hear({ type: 'lost' }, '') })
}

export const transmit = (text: string) => send(text)
