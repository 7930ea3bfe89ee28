import { reactive, watch } from 'vue'
import { useDrag } from './drag'

function resetBy<T extends object>(source: () => unknown, plain: () => T) {
  const options = reactive(plain())
  watch(source, () => Object.assign(options, plain()), { flush: 'sync' })
  return options
}

/** The tray's tick boxes. They can be set before anything is picked up, and clear whenever the hand is emptied. */
export function useHitOptions<T extends object>(plain: () => T) {
  const drag = useDrag()
  return resetBy(() => drag.emptied, plain)
}

/** The terms of one attack. They clear when its weapon leaves the hand, even for another weapon. */
export function useAttackOptions<T extends object>(plain: () => T) {
  const drag = useDrag()
  return resetBy(() => drag.held?.payload.id, plain)
}
