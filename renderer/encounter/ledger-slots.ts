import { computed } from 'vue'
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

const sameSlots = (a: Slot[], b: Slot[]) =>
  a.length === b.length &&
  a.every(({ band, who, out }, i) => who === b[i]?.who && out === b[i].out && band.id === b[i].band.id)

/** The whole ledger, top to bottom. */
export function useSlots() {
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
