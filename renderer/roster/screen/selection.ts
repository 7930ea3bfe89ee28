import { computed, shallowRef, watch } from 'vue'
import type { Id } from '@shared/engine/records'

/**
 * What is picked in a list of which `shown` is a part. An edit that takes it out of that part leaves it picked, so its
 * form stays open. Whatever is newly made is picked, and what is deleted gives way to its neighbour.
 */
export function useSelection<T extends { id: Id }>(all: () => T[] | undefined, shown: () => T[]) {
  const picked = shallowRef<Id[]>([])
  const selected = computed(() => {
    const ids = new Set(picked.value)
    return all()?.filter(({ id }) => ids.has(id)) ?? []
  })

  function pickAt(place: number) {
    const item = shown()[Math.min(place, shown().length - 1)]
    picked.value = item ? [item.id] : []
  }

  watch([all, shown], ([now], [before, wasShown]) => {
    if (now === before) return
    const known = new Set(before?.map(({ id }) => id))
    const made = before && (shown().find(({ id }) => !known.has(id)) ?? now?.find(({ id }) => !known.has(id)))
    if (made) picked.value = [made.id]
    else if (!selected.value.length)
      pickAt(
        Math.max(
          0,
          wasShown.findIndex(({ id }) => picked.value.includes(id)),
        ),
      )
  })
  pickAt(0)

  return { picked, selected, pickFirst: () => pickAt(0) }
}
