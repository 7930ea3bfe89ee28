import { createEventHook } from '@vueuse/core'
import type { z } from 'zod'
import type { Call, Reply } from '@shared/api/call'
import type { PageEvent } from '@shared/api/updates'
import { LIMITS, REQUEST_TOO_LARGE } from '@shared/engine/limits'
import { complain } from '../ui/notices'
import { listen, transmit } from './early-link'

/** Everything that the main process says unasked, and the loss of the link to it. */
export const pageEvents = createEventHook<PageEvent | { type: 'lost' }>()

const LOST = 'The app is not answering. It may have been closed.'

// A reply crosses as JSON text, and has the type that its call declares.
const waiting = new Map<number, (text: string) => void>()
let lastId = 0

export function connect(): void {
  listen({
    receive(text) {
      const message: PageEvent | { type: 'reply'; id: number } = JSON.parse(text)
      if (message.type !== 'reply') return void pageEvents.trigger(message)
      waiting.get(message.id)?.(text)
      waiting.delete(message.id)
    },
    lost() {
      for (const resolve of waiting.values()) resolve(JSON.stringify({ reply: { ok: false, error: LOST } }))
      waiting.clear()
      void pageEvents.trigger({ type: 'lost' })
    },
  })
}

/** For a caller that shows a refusal itself, in place. */
export function request<Input extends z.ZodType, Result>(
  call: Call<Input, Result>,
  input: z.input<Input>,
): Promise<Reply<Result>> {
  const id = ++lastId
  const text = JSON.stringify({ id, name: call.name, input })
  // A socket would hang up on it, and say nothing.
  if (new TextEncoder().encode(text).length > LIMITS.requestBytes)
    return Promise.resolve({ ok: false, error: REQUEST_TOO_LARGE })
  if (!transmit(text)) return Promise.resolve({ ok: false, error: LOST })
  return new Promise((resolve) => waiting.set(id, (answer) => resolve(JSON.parse(answer).reply)))
}

/** The value, or undefined once the GM has been told why there is none. */
export function orComplain<Result>(reply: Reply<Result>): Result | undefined {
  if (reply.ok) return reply.value
  complain(reply.error)
}

export const ask = async <Input extends z.ZodType, Result>(call: Call<Input, Result>, input: z.input<Input>) =>
  orComplain(await request(call, input))
