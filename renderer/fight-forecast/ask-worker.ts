import { createGlobalState, useEventListener } from '@vueuse/core'
import { computed, onWatcherCleanup, ref, shallowRef, watch } from 'vue'
import type { Fight } from '@shared/fight-forecast/fight'
import { figuresOf, FULL_RUNS, joined, MOST_SHARES, type FightForecast } from '@shared/fight-forecast/figures'
import type { Answered, Answers, Asked, Job, Questions, Wanted } from './messages'

let lastId = 0

const REHEARSALS = 20
const newWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })

// They outlive the screen, since a warm worker is several times faster than a new one.
const theWorkers = createGlobalState((): [Worker, ...Worker[]] => [
  newWorker(),
  ...Array.from({ length: Math.min(MOST_SHARES, navigator.hardwareConcurrency) - 1 }, newWorker),
])

const warm = new WeakSet<Worker>()

function post(worker: Worker, asked: Asked): void {
  warm.add(worker)
  worker.postMessage(asked)
}

/**
 * Follows a question, and cancels it when it changes. While `stale`, the answer is to the question before; until
 * `done`, a better one is coming.
 */
export function useWorkerAnswer<Kind extends Wanted>(
  wants: Kind,
  question: () => ({ fight: Fight } & Questions[Kind]) | null,
  worker = theWorkers()[0],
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
  useEventListener(worker, 'message', ({ data }: MessageEvent<Answered<Kind>>) => {
    if (data.id !== id) return
    if ('problem' in data) settle(null, data.problem, true)
    else settle(data.answer, null, data.done)
  })
  useEventListener(worker, 'error', () => settle(null, 'This fight could not be played.', true))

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
      post(worker, { id: own, job })
      onWatcherCleanup(() => post(worker, { id: own }))
    },
    { immediate: true },
  )
  return { answer, problem, stale, done }
}

/** Has each new worker play a few runs that nobody sees, so that its code is loaded and warm when a forecast is wanted. */
export function warmWorkersOn(fight: Fight): void {
  const job: Job = { wants: 'runs', fight, share: 0, shares: FULL_RUNS / REHEARSALS }
  for (const worker of theWorkers()) if (!warm.has(worker)) post(worker, { id: ++lastId, job: JSON.stringify(job) })
}

/** Follows a fight, whose runs are shared among the workers. While `stale`, the figures are of the fight before. */
export function useForecast(fight: () => Fight | null) {
  const parts = theWorkers().map((worker, share, { length: shares }) => {
    function question() {
      const now = fight()
      return now && { fight: now, share, shares }
    }
    return useWorkerAnswer('runs', question, worker)
  })
  const fresh = computed(() => parts.filter(({ stale }) => !stale.value))
  return {
    forecast: computed<FightForecast | null>((earlier = null) => {
      if (!fresh.value.length) return earlier
      const samples = fresh.value.flatMap(({ answer }) => answer.value ?? [])
      return samples.length ? figuresOf(joined(samples)) : null
    }),
    problem: computed(() => fresh.value.find(({ problem }) => problem.value)?.problem.value),
    stale: computed(() => !fresh.value.length),
    done: computed(() => parts.every(({ done }) => done.value)),
  }
}
