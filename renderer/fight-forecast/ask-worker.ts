import { createGlobalState, useEventListener } from '@vueuse/core'
import { onWatcherCleanup, ref, shallowRef, watch } from 'vue'
import type { Fight } from '@shared/fight-forecast/fight'
import type { Answered, Answers, Asked, Questions, Wanted } from './messages'

let lastId = 0

// It outlives the screen, since a warm worker is several times faster than a new one.
const theWorker = createGlobalState(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))
const post = (asked: Asked) => theWorker().postMessage(asked)

/**
 * Follows a question, and cancels it when it changes. While `stale`, the answer is to the question before; until
 * `done`, a better one is coming.
 */
export function useWorkerAnswer<Kind extends Wanted>(
  wants: Kind,
  question: () => ({ fight: Fight } & Questions[Kind]) | null,
) {
  const answer = shallowRef<Answers[Kind] | null>(null)
  const problem = ref<string | null>(null)
  const stale = ref(false)
  const done = ref(false)
  let id = 0

  function settle(found: Answers[Kind] | null, why: string | null, last: boolean): void {
    answer.value = found
    problem.value = why
    stale.value = false
    done.value = last
  }
  useEventListener(theWorker(), 'message', ({ data }: MessageEvent<Answered<Kind>>) => {
    if (data.id !== id) return
    if ('problem' in data) settle(null, data.problem, true)
    else settle(data.answer, null, data.done)
  })
  useEventListener(theWorker(), 'error', () => settle(null, 'This fight could not be played.', true))

  // As text, a question that is asked again in the same words starts nothing.
  watch(
    () => {
      const asked = question()
      return asked && JSON.stringify({ wants, ...asked })
    },
    (job) => {
      const own = (id = ++lastId)
      if (!job) return settle(null, null, true)
      stale.value = true
      done.value = false
      post({ id: own, job })
      onWatcherCleanup(() => post({ id: own }))
    },
    { immediate: true },
  )
  return { answer, problem, stale, done }
}
