import { reactive, watch } from 'vue'
import { useDrag } from './drag'

function resetBy<T extends object>(source: () => unknown, plain: () => T) {
  const options = reactive(plain())
  watch(source, () => Object.assign(options, plain()), { flush: 'sync' })
  return options
}

/** The tray's tick boxes. They can be set before anything is picked up, and clear at every drop or cancel. */
export function useHitOptions<T extends object>(plain: () => T) {
  const drag = useDrag()
  return resetBy(() => drag.releases, plain)
}

/** The terms of one attack. They clear when its weapon is released, or swapped for another. */
export function useAttackOptions<T extends object>(plain: () => T) {
  const drag = useDrag()
  return resetBy(() => drag.held?.payload.id, plain)
}
