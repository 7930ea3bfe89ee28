import { useEventListener } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import { useTracker } from './tracker'

/** Whose row Tab stops in. It cannot be seen, so it catches up with the inspector only when Tab is pressed. */
export function useTabStop() {
  const tracker = useTracker()
  const stop = shallowRef(tracker.inspectedId)
  const catchUp = () => (stop.value = tracker.inspectedId)

  watch(() => tracker.rows, catchUp)
  useEventListener('keydown', ({ key }) => key === 'Tab' && catchUp(), { capture: true })
  return stop
}
