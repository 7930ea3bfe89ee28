import { refAutoReset } from '@vueuse/core'
import { watch } from 'vue'

const DOUBLE_TAP_MS = 400

/** True for a moment after a turn or a roll appears, so that the second half of a double tap cannot fall on it. */
export function useJustShown(ticket: () => unknown) {
  const justShown = refAutoReset(false, DOUBLE_TAP_MS)
  watch(ticket, () => (justShown.value = true), { immediate: true })
  return justShown
}
