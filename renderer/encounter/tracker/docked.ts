import { computed, type Ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { keepIfSame } from '../../ui/keep-if-same'
import { useTracker } from './tracker'
import type { PlacedSlot } from './visible-rows'

const DOCK = 40

/** The party beyond each edge of the tracker. Once there is a dock, it also holds whoever it covers. */
export function useDocked(placed: Ref<PlacedSlot[]>, viewport: Ref<{ top: number; bottom: number }>) {
  const tracker = useTracker()
  const party = computed(() =>
    placed.value.filter(({ who }) => tracker.fighting && tracker.placedAs(who ?? 0)?.side === 'party'),
  )

  const beyond = (past: (middle: number) => number) =>
    computed<Id[]>((old) => {
      const distances = party.value.map(({ ids, top, bottom }) => ({ ids, by: past((top + bottom) / 2) }))
      const anyGone = distances.some(({ by }) => by > 0)
      return keepIfSame(anyGone ? distances.flatMap(({ ids, by }) => (by > -DOCK ? ids : [])) : [], old)
    })

  return {
    above: beyond((middle) => viewport.value.top - middle),
    below: beyond((middle) => middle - viewport.value.bottom),
  }
}
