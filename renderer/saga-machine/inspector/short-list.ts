import { computed, ref, watch } from 'vue'
import type { Id } from '@shared/engine/records'

/**
 * A list in the inspector, in at most so many places: its `first` or `last` entries, and a count of those that wait.
 * Once opened, it stays whole until someone else is inspected.
 */
export function useShortList<T>(who: () => Id, list: () => T[], most: number, end: 'first' | 'last') {
  const showingAll = ref(false)
  watch(who, () => (showingAll.value = false))

  const all = computed(list)
  const waiting = computed(() => (showingAll.value || all.value.length <= most ? 0 : all.value.length - most + 1))
  const shown = computed(() =>
    end === 'first' ? all.value.slice(0, all.value.length - waiting.value) : all.value.slice(waiting.value),
  )
  return { shown, waiting, showAll: () => (showingAll.value = true) }
}
