import { observeElementOffset, useVirtualizer } from '@tanstack/vue-virtual'
import { computed, shallowRef, watch } from 'vue'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'
import { afterPaint } from '../ui/after-paint'
import { useLedger } from './ledger'

export interface Band {
  id: string
  label: string
  /** Those of it who still get turns. */
  able: Id[]
}

/** A band's heading, or one of its rows. */
export interface Slot {
  band: Band
  who: Id | null
  /** Out of the fight, and so folded. */
  out: boolean
}

const ROW = 56
const heightOf = ({ who, out }: Slot) => (who === null ? 28 : out ? 34 : ROW)

/** A list this short is drawn whole. */
const SHORT = 24
const OVERSCAN = 2
/** Rows in view, at the least. */
const SCREENFUL = 8

const sameSlots = (a: Slot[], b: Slot[]) =>
  a.length === b.length &&
  a.every(({ band, who, out }, i) => who === b[i]?.who && out === b[i].out && band.id === b[i].band.id)

function useSlots() {
  const store = useCampaign()
  const ledger = useLedger()
  const fighting = computed(() => store.records.encounter !== null)

  // It stays the same array through a turn or a hit, so that neither redraws the list.
  return computed<Slot[]>((old = []) => {
    const { turns } = store.rules
    const { characters, encounter } = store.records
    const people = ledger.rows.flatMap((id) => characters.get(id) ?? [])
    const bands = fighting.value ? turns.bands : [{ id: 'party', label: 'The party' }]
    const slots = bands.flatMap(({ id, label }) => {
      const members = fighting.value ? people.filter((character) => turns.band(character) === id) : people
      const rows = members.map((character) => ({
        who: character.id,
        out: Boolean(encounter?.withdrawn[character.id]) || !turns.getsTurns(character),
      }))
      const band = { id, label, able: rows.filter(({ out }) => !out).map(({ who }) => who) }
      return [{ who: null, out: false }, ...rows].map((row) => ({ ...row, band }))
    })
    return sameSlots(slots, old) ? old : slots
  })
}

/** A scroll that the overscan already covers, such as one turn's, has its new row drawn a frame later. */
const followScrolling: typeof observeElementOffset<HTMLElement> = (list, report) => {
  let reportLatest = () => {}
  return observeElementOffset(list, (offset, scrolling) => {
    reportLatest = () => report(offset, scrolling)
    if (Math.abs(offset - (list.scrollOffset ?? Infinity)) < OVERSCAN * ROW) afterPaint(() => reportLatest())
    else reportLatest()
  })
}

/** The part of the ledger that is drawn: what is in view, and what is about to be. */
export function useLedgerWindow(getScrollElement: () => HTMLElement | null) {
  const ledger = useLedger()
  const slots = useSlots()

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
  watch(slots, () => virtualizer.value.measure())

  const tops = computed(() => {
    let top = 0
    return [0, ...slots.value.map((slot) => (top += heightOf(slot)))]
  })

  const inView = computed(() => virtualizer.value.getVirtualItems().map(({ index }) => index))

  // The list is about to scroll to this row. If that is a jump, its neighbours are drawn in the same frame, in place of
  // those in view, and not once the scrolling has been noticed.
  const heading = shallowRef<Id | null | undefined>(ledger.turn)
  watch(
    () => ledger.inspectedId,
    (id) => (heading.value = id),
    { flush: 'sync' },
  )
  watch(
    () => ledger.turn,
    (id) => (heading.value = id),
    { flush: 'sync' },
  )
  const place = computed(() => slots.value.findIndex(({ who }) => who !== null && who === heading.value))
  const jumping = computed(() => place.value >= 0 && !inView.value.includes(place.value))
  watch([jumping, heading], ([far]) => far || (heading.value = null), { flush: 'post', immediate: true })

  const drawn = computed(() => {
    const reach = Math.max(SCREENFUL, inView.value.length - 2 * OVERSCAN)
    const first = place.value < (inView.value[0] ?? 0) ? place.value - OVERSCAN : place.value - reach
    const indexes =
      jumping.value && slots.value.length > SHORT
        ? Array.from({ length: reach + OVERSCAN + 1 }, (_, i) => first + i)
        : inView.value
    return indexes.flatMap((index) => {
      const slot = slots.value[index]
      return slot ? { ...slot, index, place: `top: ${tops.value[index]}px; height: ${heightOf(slot)}px` } : []
    })
  })

  return { drawn, count: computed(() => slots.value.length), height: computed(() => tops.value.at(-1)) }
}
