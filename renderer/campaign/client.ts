import { createEventHook } from '@vueuse/core'
import type { z } from 'zod'
import type { Call, Reply } from '@shared/api/call'
import type { PageEvent } from '@shared/api/updates'
import { LIMITS, REQUEST_TOO_LARGE } from '@shared/engine/records/limits'
import { complain } from '../ui/notices'
import { listen, transmit } from './early-link'

/** Everything that the main process says unasked, and the loss of the link to it. */
export const pageEvents = createEventHook<PageEvent | { type: 'lost' }>()

export const LOST = { ok: false, error: 'The app is not answering. It may have been closed.' } as const

// A reply crosses as JSON text, and has the type that its call declares. Null stands for one that will never come.
const waiting = new Map<number, (text: string | null) => void>()
let last = { id: 0, asked: '', answer: Promise.resolve<string | null>(null) }

export function connect(): void {
  listen((message, text) => {
    if (message.type === 'reply') {
      waiting.get(message.id)?.(text)
      return void waiting.delete(message.id)
    }
    if (message.type === 'lost') {
      for (const resolve of waiting.values()) resolve(null)
      waiting.clear()
    }
    void pageEvents.trigger(message)
  })
}

/**
 * Gives null if the link was lost after the call went out, so that it may or may not have been done.
 * A call that repeats the last one, before that is answered, shares its answer.
 */
export async function exchange<Input extends z.ZodType, Result>(
  call: Call<Input, Result>,
  input: z.input<Input>,
): Promise<Reply<Result> | null> {
  const asked = JSON.stringify({ name: call.name, input })
  if (asked !== last.asked || !waiting.has(last.id)) {
    const id = last.id + 1
    const text = `{"id":${id},${asked.slice(1)}`
    // A socket would hang up on it, and say nothing.
    if (new TextEncoder().encode(text).length > LIMITS.requestBytes) return { ok: false, error: REQUEST_TOO_LARGE }
    if (!transmit(text)) return LOST
    last = { id, asked, answer: new Promise((resolve) => waiting.set(id, resolve)) }
  }
  const answer = await last.answer
  return answer === null ? null : JSON.parse(answer).reply
}

/** For a caller that shows a refusal itself, in place. */
export const request = async <Input extends z.ZodType, Result>(
  call: Call<Input, Result>,
  input: z.input<Input>,
): Promise<Reply<Result>> => (await exchange(call, input)) ?? LOST

/** The value, or undefined once the GM has been told why there is none. */
export function orComplain<Result>(reply: Reply<Result>): Result | undefined {
  if (reply.ok) return reply.value
  complain(reply.error)
}

export const ask = async <Input extends z.ZodType, Result>(call: Call<Input, Result>, input: z.input<Input>) =>
  orComplain(await request(call, input))
