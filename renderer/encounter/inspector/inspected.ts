import { useEventListener } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { Character } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { afterPaint } from '../../ui/after-paint'
import { useTracker } from '../tracker/tracker'

/** Whom the inspector shows. It is slow to draw, so after a command it follows a frame behind the tracker. */
export function useInspected() {
  const { records } = useCampaign()
  const tracker = useTracker()
  const shown = shallowRef<Character>()
  const catchUp = () => (shown.value = tracker.inspected)

  watch(
    [() => tracker.inspected, () => records.revision],
    ([, revision], [, before]) => (revision === before ? catchUp() : afterPaint(catchUp)),
    { immediate: true },
  )
  // Its shortcuts must be for whoever the tracker shows.
  useEventListener('keydown', catchUp, { capture: true })
  return computed(() => (shown.value && records.characters.has(shown.value.id) ? shown.value : undefined))
}
