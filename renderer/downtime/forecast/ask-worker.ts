import { createGlobalState, useEventListener } from '@vueuse/core'
import { onScopeDispose, ref, shallowReactive, shallowRef, watch, type Ref } from 'vue'
import type { Offer } from '@shared/downtime/advice'
import type { PlanEdit } from '@shared/downtime/editing'
import type { Forecast } from '@shared/downtime/forecast'
import type { Problem } from '@shared/downtime/problems'
import type { Snapshot } from '@shared/downtime/snapshot'
import { complain } from '../../ui/notices'
import type { AdviceAsked, Advised, Answered, Asked } from './messages'

let lastId = 0

function heard(worker: Worker): Worker {
  worker.addEventListener('error', ({ message }) => complain(`The plan could not be worked out. ${message ?? ''}`))
  return worker
}

// The workers outlive the screen, since a warm worker is several times faster than a new one.
const theWorker = createGlobalState(() =>
  heard(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
)
// Fixes are tried by a worker of their own, so that no forecast waits for them.
const theAdviser = createGlobalState(() =>
  heard(new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' })),
)

function post(wants: Asked['wants'], snapshot: Snapshot): number {
  const asked: Asked = { id: ++lastId, wants, snapshot }
  theWorker().postMessage(asked)
  return asked.id
}

/** Forecasts a snapshot as it changes. While `current` is false, the forecast is of the snapshot before. */
export function useForecast(snapshot: Readonly<Ref<Snapshot>>) {
  const forecast = shallowRef<Forecast | null>(null)
  const current = ref(false)
  let wanted = 0

  useEventListener(theWorker(), 'message', ({ data }: MessageEvent<Answered>) => {
    if (data.id !== wanted || !('forecast' in data)) return
    forecast.value = data.forecast
    current.value = true
  })
  watch(
    snapshot,
    (now) => {
      current.value = false
      wanted = post('forecast', now)
    },
    { immediate: true },
  )
  return { forecast, current }
}

/** The offers for each problem by its key, as they come in. Those for a situation that has passed are dropped at once. */
export function useOffers(snapshot: Readonly<Ref<Snapshot>>) {
  const offers = shallowReactive(new Map<string, Offer[]>())
  const asked = new Set<string>()
  let wanted = 0

  function askAbout(problems: Problem[]): void {
    const question: AdviceAsked = { id: (wanted = ++lastId), snapshot: snapshot.value, problems }
    theAdviser().postMessage(question)
  }
  function forget(): void {
    offers.clear()
    asked.clear()
    askAbout([])
  }
  function tryFixes(problems: Problem[]): void {
    if (problems.every(({ key }) => asked.has(key))) return
    for (const { key } of problems) asked.add(key)
    askAbout(problems.filter(({ key }) => !offers.has(key)))
  }

  useEventListener(theAdviser(), 'message', ({ data }: MessageEvent<Advised>) => {
    if (data.id === wanted) offers.set(data.key, data.offers)
  })
  watch(snapshot, forget)
  onScopeDispose(() => asked.size && forget())
  return { offers, tryFixes }
}

/** Null if the worker failed, which the GM has been told. */
export function suggestPlan(snapshot: Snapshot): Promise<PlanEdit | null> {
  const id = post('plan', snapshot)
  const listening = new AbortController()
  const { signal } = listening
  return new Promise<PlanEdit | null>((resolve) => {
    const hear = ({ data }: MessageEvent<Answered>) => data.id === id && 'plan' in data && resolve(data.plan)
    theWorker().addEventListener('message', hear, { signal })
    theWorker().addEventListener('error', () => resolve(null), { signal })
  }).finally(() => listening.abort())
}
