import { observeElementOffset, useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import type { Id } from '@shared/engine/records'
import { afterPaint } from '../../ui/after-paint'
import { cellGrid } from './cell-grid'
import { useTracker } from './tracker'
import { useSlots, type Slot } from './slots'

const ROW = 56
/** Rows are lower in a fight that has a group, to leave it room. */
const CROWDED_ROW = 50
const LOW_ROW = 34
const HEADING = 28
const COLUMN_HEADS = 30

/** A list this short is drawn whole. */
const SHORT = 24
const OVERSCAN = 2

/** The part of the tracker that is drawn: what is in view, and what is about to be. */
export function useVisibleRows(getScrollElement: () => HTMLElement | null) {
  const tracker = useTracker()
  const slots = useSlots()
  const { width } = useElementSize(getScrollElement, { width: innerWidth, height: innerHeight })

  function heightOf({ who, group, ids, out }: Slot): number {
    if (group) return ids.length ? cellGrid(ids.length, width.value).height : LOW_ROW
    if (who === undefined) return HEADING
    return out ? LOW_ROW : tracker.groupOf.size ? CROWDED_ROW : ROW
  }

  // When what a scroll brings into view is drawn already, the rows beyond that can wait for the next frame.
  const followScrolling: typeof observeElementOffset<HTMLElement> = (list, report) => {
    let reportLatest = () => {}
    return observeElementOffset(list, (offset, scrolling) => {
      reportLatest = () => {
        report(offset, scrolling)
        scrollingTo.value = null
      }
      const covered = jumping.value || Math.abs(offset - (list.scrollOffset ?? Infinity)) < OVERSCAN * ROW
      if (covered) afterPaint(() => reportLatest())
      else reportLatest()
    })
  }

  const virtualizer = useVirtualizer(
    computed(() => {
      const all = slots.value
      return {
        count: all.length,
        getScrollElement,
        observeElementOffset: followScrolling,
        estimateSize: (i: number) => (all[i] ? heightOf(all[i]) : 0),
        initialRect: { width: innerWidth, height: innerHeight },
        overscan: all.length <= SHORT ? SHORT : OVERSCAN,
      }
    }),
  )
  watch([slots, width], () => virtualizer.value.measure())

  const placed = computed(() => {
    let bottom = 0
    return slots.value.map((slot, index) => ({ ...slot, index, top: bottom, bottom: (bottom += heightOf(slot)) }))
  })
  const inView = computed(() => virtualizer.value.getVirtualItems().flatMap(({ index }) => placed.value[index] ?? []))

  // The list is about to scroll to this row. If that is a jump, the screenful that it will show is drawn in the same
  // frame, in place of what is in view, and not once the scrolling has been noticed.
  const scrollingTo = shallowRef<Id | null | undefined>(tracker.turn)
  for (const followed of [() => tracker.inspectedId, () => tracker.turn]) {
    watch(followed, (id) => (scrollingTo.value = id), { flush: 'sync' })
  }
  const destination = computed(() => placed.value.find(({ ids }) => ids.includes(scrollingTo.value ?? 0)))
  const jumping = computed((): boolean => destination.value !== undefined && !inView.value.includes(destination.value))
  watch([jumping, scrollingTo], ([far]) => far || (scrollingTo.value = null), { flush: 'post', immediate: true })

  const drawn = computed(() => {
    const to = destination.value
    if (!jumping.value || !to) return inView.value
    const screenful = virtualizer.value.scrollRect?.height ?? innerHeight
    const upwards = to.index < (inView.value[0]?.index ?? 0)
    const from = upwards ? to.top - ROW : to.bottom - screenful
    return placed.value.filter(({ top, bottom }) => bottom > from && top < from + screenful + (upwards ? 0 : ROW))
  })

  /** The stretch of the rows that is on the screen. */
  const viewport = computed(() => {
    const { scrollOffset, scrollRect } = virtualizer.value
    return { top: scrollOffset ?? 0, bottom: (scrollOffset ?? 0) + (scrollRect?.height ?? innerHeight) - COLUMN_HEADS }
  })

  return {
    drawn,
    placed,
    viewport,
    width,
    count: computed(() => slots.value.length),
    height: computed(() => placed.value.at(-1)?.bottom),
  }
}
