import { clamp, useElementSize, useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, nextTick, shallowRef, watch } from 'vue'
import type { Id } from '@shared/engine/records'
import { keepIfSame } from '../../ui/keep-if-same'
import { cellGrid } from './cell-grid'
import { useTracker } from './tracker'
import { useSlots, type Slot } from './slots'

const ROW = 56
/** Rows are lower in a fight that has a group, to leave it room. */
const CROWDED_ROW = 50
const LOW_ROW = 34
const HEADING = 28
const COLUMN_HEADS = 30
/** A row's `scroll-margin`. */
const MARGIN = 42

/** A list this short is drawn whole. */
const SHORT = 24
/** How far beyond each edge rows are drawn. */
const SPARE = 2 * ROW
const SPARE_MS = 50

export interface PlacedSlot extends Slot {
  index: number
  top: number
  bottom: number
}

/** The part of the tracker that is drawn. It scrolls to whoever takes the turn or is selected. */
export function useVisibleRows(scroller: () => HTMLElement | null) {
  const tracker = useTracker()
  const slots = useSlots()
  const size = useElementSize(scroller, { width: innerWidth, height: innerHeight })
  const screenful = computed(() => size.height.value - COLUMN_HEADS)

  function heightOf({ who, group, ids, out }: Slot): number {
    if (group) return ids.length ? cellGrid(ids.length, size.width.value).height : LOW_ROW
    if (who === undefined) return HEADING
    return out ? LOW_ROW : tracker.groupOf.size ? CROWDED_ROW : ROW
  }

  const placed = computed((): PlacedSlot[] => {
    let bottom = 0
    return slots.value.map((slot, index) => ({ ...slot, index, top: bottom, bottom: (bottom += heightOf(slot)) }))
  })
  const height = computed(() => placed.value.at(-1)?.bottom ?? 0)

  const scrollTop = shallowRef(0)
  const drawnFor = shallowRef(0)
  const { start: drawSpareRows } = useTimeoutFn(() => (drawnFor.value = scrollTop.value), SPARE_MS, {
    immediate: false,
  })

  /** When what comes into view is drawn already, the spare rows beyond it can wait. */
  function scrolledTo(top: number) {
    scrollTop.value = top
    if (Math.abs(top - drawnFor.value) > SPARE) drawnFor.value = top
    else if (top !== drawnFor.value) drawSpareRows()
  }
  useEventListener(scroller, 'scroll', () => scrolledTo(scroller()?.scrollTop ?? 0), { passive: true })

  /** Where the scroll will end is worked out first, so that the rows are drawn once, for that place. */
  async function bringIntoView(id: Id | undefined) {
    const to = placed.value.find(({ ids }) => ids.includes(id ?? 0))
    if (!to) return
    const edges = [to.top - MARGIN, to.bottom + MARGIN - screenful.value]
    const top = Math.max(0, clamp(scrollTop.value, Math.min(...edges), Math.max(...edges)))
    if (Math.abs(top - drawnFor.value) > SPARE) drawnFor.value = top
    await nextTick()
    scroller()?.querySelector(`[data-row="${id}"]`)?.scrollIntoView({ block: 'nearest' })
    scrolledTo(scroller()?.scrollTop ?? 0)
  }
  watch(
    [() => tracker.turn, () => tracker.inspectedId],
    ([turn, inspected], [before]) => bringIntoView(turn === null || turn === before ? inspected : turn),
    { immediate: true },
  )

  const drawn = computed<PlacedSlot[]>((old) => {
    if (placed.value.length <= SHORT) return placed.value
    const from = Math.min(drawnFor.value, height.value - screenful.value)
    const to = Math.max(0, from) + screenful.value
    return keepIfSame(
      placed.value.filter(({ top, bottom }) => bottom > from - SPARE && top < to + SPARE),
      old,
    )
  })

  /** The stretch of the rows that is on the screen. */
  const viewport = computed(() => ({ top: scrollTop.value, bottom: scrollTop.value + screenful.value }))

  return { drawn, placed, viewport, width: size.width, height }
}
