// All that crosses between a phone and the app. The phone's page imports only the types.

import { z } from 'zod'
import { text } from '../engine/records/fields'
import type { PhoneView } from '../players/phone-view'
import type { PlayerView } from '../players/view'

const ticket = z.number().int()

/** The whole of what a player may do. None of it names a character: that is always the token's. */
const actSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('endTurn'), ticket }),
  z.strictObject({ kind: z.literal('pace'), label: text('A pace') }),
  z.strictObject({ kind: z.literal('appRolls'), ticket }),
  z.strictObject({
    kind: z.literal('roll'),
    ticket,
    typed: text('A roll', 400),
    asFaces: z.boolean(),
    ticks: z.array(text('A tick')).max(10),
  }),
])
export type Act = z.infer<typeof actSchema>

/** Control characters and overrides of direction could make a name pass for something else on the GM's screen. */
const playerName = text('Your name', 40).transform((name) =>
  name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '').trim(),
)

/** A request's id is the phone's own, and stays the same when the request is sent again. */
const id = z.string().regex(/^\w{8,40}$/)

export const phoneRequestSchema = z.discriminatedUnion('type', [
  /** For a character by their place in the list and their name, or with null for the player display. */
  z.strictObject({
    type: z.literal('ask'),
    id,
    player: playerName,
    character: z.strictObject({ index: z.number().int(), name: text('A name') }).nullable(),
  }),
  z.strictObject({ type: z.literal('leave'), id }),
  z.strictObject({ type: z.literal('act'), id, act: actSchema }),
])
export type PhoneRequest = z.infer<typeof phoneRequestSchema>

export type PhoneScreen =
  | { stage: 'choosing'; characters: string[] }
  /** The GM is shown the same `code`. */
  | { stage: 'waiting'; wanted: string; code: string }
  /** The view is null while the character is not in the party. */
  | { stage: 'playing'; view: PhoneView | null }
  | { stage: 'display'; view: PlayerView }

export type PhoneMessage =
  | { type: 'screen'; screen: PhoneScreen }
  | { type: 'token'; token: string }
  /** The token is void, and the connection is about to be closed. */
  | { type: 'dropped'; why: string }
  | { type: 'reply'; id: string; error: string | null }
  /** Sent every few seconds, so that a phone can tell a quiet table from a lost network. */
  | { type: 'beat' }
