import { shallowRef, toValue, watch, type MaybeRefOrGetter } from 'vue'
import type { z } from 'zod'
import type { Call } from '@shared/api/call'
import { request } from './client'
import { useCampaign } from './store'

/** A call's answer, asked for again whenever the campaign or the input changes. Undefined until it first comes. */
export function useLiveAnswer<Input extends z.ZodType, Result>(
  call: Call<Input, Result>,
  input: MaybeRefOrGetter<z.input<Input>>,
) {
  const { records } = useCampaign()
  const answer = shallowRef<Result>()
  let latest = Promise.resolve()

  async function refresh() {
    const reply = await request(call, toValue(input))
    if (reply.ok) answer.value = reply.value
  }
  watch([() => records.revision, () => JSON.stringify(toValue(input))], () => (latest = refresh()), {
    immediate: true,
    flush: 'sync',
  })

  /** Resolves once the answer reflects every change that the page has heard of. */
  const settled = () => latest
  return { answer, settled }
}
