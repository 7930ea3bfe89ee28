import { until } from '@vueuse/core'
import { ref } from 'vue'
import type { z } from 'zod'
import type { Call, Reply } from '@shared/api/call'
import type { Intent, Written } from '@shared/api/calls/writes'
import { notice } from '../ui/notices'
import { exchange, LOST } from './client'
import { useCampaign } from './store'

/** A write that takes this long is shown as pending. */
const STALL_MS = 700

/** Whether a write has been waiting long enough for the GM to wonder about it. */
export const stalled = ref(false)

interface Queued {
  describe(): string
  reply: Promise<Reply<Written>>
}

const queue: Queued[] = []

export const isWriting = () => queue.length > 0

/** Resolves once every write made so far has been answered. */
export const allWritten = (): Promise<unknown> => queue.at(-1)?.reply.catch(() => {}) ?? Promise.resolve()

/** A write whose fate is unknown goes out again once the link is back. Its intent id keeps it from being applied twice. */
async function deliver<Input extends z.ZodType>(call: Call<Input, Written>, input: z.input<Input>) {
  const store = useCampaign()
  const timer = setTimeout(() => (stalled.value = true), STALL_MS)
  let reply = await exchange(call, input)
  while (reply === null) {
    await until(() => store.lost).toBe(false)
    reply = await exchange(call, input)
  }
  clearTimeout(timer)
  // A complaint about an earlier try is out of date once something has worked.
  if (reply.ok && notice.value?.problem) notice.value = null
  return reply
}

/**
 * Sends this page's writes one at a time, each built from the revision that the one before it left.
 * While the app is stalled, a write that repeats a waiting one is the GM trying again, and is the same intent.
 */
export function write<Input extends z.ZodType>(
  call: Call<Input, Written>,
  build: (stamp: { revision: number; intent: Intent }) => z.input<Input>,
  id: string = crypto.randomUUID(),
): Promise<Reply<Written>> {
  const store = useCampaign()
  if (store.lost) return Promise.resolve(LOST)

  const describe = () => JSON.stringify([call.name, build({ revision: 0, intent: undefined })])
  const twin = stalled.value && queue.find((other) => other.describe() === describe())
  if (twin) return twin.reply

  const intent = { id, campaign: store.campaign.uuid }
  const reply = allWritten()
    .then(() => deliver(call, build({ revision: store.records.revision, intent })))
    .finally(() => {
      queue.shift()
      stalled.value = false
    })
  queue.push({ describe, reply })
  return reply
}
