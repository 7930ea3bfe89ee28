import type { TokenBucket } from 'limiter'
import type { Phone } from '@shared/api/calls/phones'
import type { PhoneMessage, PhoneRequest } from '@shared/api/phone-messages'
import type { Player } from './player'

/** One open page, as the listener hands it over. */
export interface Link {
  address: string
  send(text: string): void
  close(): void
}

export interface Page {
  link: Link
  session: Session | null
  /** The last screen that it was sent. */
  shown: string
}

export type ActRequest = Extract<PhoneRequest, { type: 'act' }>

/** A token, from the request to join until it is dropped. It opens nothing until the GM has accepted it. */
export interface Session extends Omit<Phone, 'connected' | 'replaces'> {
  token: string
  /** Null for a display. */
  character: Player | null
  acts: TokenBucket
  /** A choice of pace that waits for the open question to close. */
  held: { page: Page; request: ActRequest } | null
}

export const tell = ({ link }: Page, message: PhoneMessage) => link.send(JSON.stringify(message))
