import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { Character } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'
import { afterPaint } from '../ui/after-paint'
import { useLedger } from './ledger'

/** Whom the inspector shows. It is slow to draw, so after a command it follows a frame behind the ledger. */
export function useInspected() {
  const { records } = useCampaign()
  const ledger = useLedger()
  const shown = shallowRef<Character>()
  const catchUp = () => (shown.value = ledger.inspected)

  watch(
    [() => ledger.inspected, () => records.revision],
    ([, revision], [, before]) => (revision === before ? catchUp() : afterPaint(catchUp)),
    { immediate: true },
  )
  // Its shortcuts must be for whoever the ledger shows.
  useEventListener('keydown', catchUp, { capture: true })
  return computed(() => (shown.value && records.characters.has(shown.value.id) ? shown.value : undefined))
}
