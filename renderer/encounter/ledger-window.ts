import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, watch } from 'vue'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'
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

const heightOf = ({ who, out }: Slot) => (who === null ? 28 : out ? 34 : 56)

/** A list this short is drawn whole. */
const SHORT = 24
/** Rows that are drawn on each side of one that is about to be scrolled to. */
const SCREENFUL = 11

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
        estimateSize: (i: number) => (all[i] ? heightOf(all[i]) : 0),
        initialRect: { width: innerWidth, height: innerHeight },
        overscan: all.length <= SHORT ? SHORT : 2,
      }
    }),
  )
  watch(slots, () => virtualizer.value.measure())

  const tops = computed(() => {
    let top = 0
    return [0, ...slots.value.map((slot) => (top += heightOf(slot)))]
  })

  const drawn = computed(() => {
    const indexes = new Set(virtualizer.value.getVirtualItems().map(({ index }) => index))
    // The turn may jump out of view. Its row is drawn in the same frame, and not once the scrolling is noticed.
    for (const id of [ledger.turn, ledger.inspectedId]) {
      const place = slots.value.findIndex(({ who }) => who !== null && who === id)
      if (place >= 0 && !indexes.has(place)) for (let i = place - SCREENFUL; i <= place + SCREENFUL; i++) indexes.add(i)
    }
    return [...indexes]
      .sort((a, b) => a - b)
      .flatMap((index) => {
        const slot = slots.value[index]
        return slot ? { ...slot, index, place: `top: ${tops.value[index]}px; height: ${heightOf(slot)}px` } : []
      })
  })

  return { drawn, count: computed(() => slots.value.length), height: computed(() => tops.value.at(-1)) }
}
