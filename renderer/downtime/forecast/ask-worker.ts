import { useEventListener } from '@vueuse/core'
import { ref, shallowRef, watch, type Ref } from 'vue'
import type { PlanEdit } from '@shared/downtime/editing'
import type { Forecast } from '@shared/downtime/forecast'
import type { Situation } from '@shared/downtime/situation'
import { complain } from '../../ui/notices'
import type { Answered, Asked } from './messages'

// It outlives the screen, since a warm worker is several times faster than a new one.
let worker: Worker | undefined
let lastId = 0

function theWorker(): Worker {
  if (worker) return worker
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('error', ({ message }) => complain(`The plan could not be worked out. ${message ?? ''}`))
  return worker
}

function post(wants: Asked['wants'], situation: Situation): number {
  const asked: Asked = { id: ++lastId, wants, situation }
  theWorker().postMessage(asked)
  return asked.id
}

/** Follows a situation. While `current` is false, the forecast is of the one before. */
export function useForecast(situation: Readonly<Ref<Situation>>) {
  const forecast = shallowRef<Forecast | null>(null)
  const current = ref(false)
  let wanted = 0

  useEventListener(theWorker(), 'message', ({ data }: MessageEvent<Answered>) => {
    if (data.id !== wanted || !('forecast' in data)) return
    forecast.value = data.forecast
    current.value = true
  })
  watch(
    situation,
    (now) => {
      current.value = false
      wanted = post('forecast', now)
    },
    { immediate: true },
  )
  return { forecast, current }
}

/** Null if the worker failed, which the GM has been told. */
export function suggestPlan(situation: Situation): Promise<PlanEdit | null> {
  const id = post('plan', situation)
  const listening = new AbortController()
  const { signal } = listening
  return new Promise<PlanEdit | null>((resolve) => {
    const hear = ({ data }: MessageEvent<Answered>) => data.id === id && 'plan' in data && resolve(data.plan)
    theWorker().addEventListener('message', hear, { signal })
    theWorker().addEventListener('error', () => resolve(null), { signal })
  }).finally(() => listening.abort())
}
