import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { useTracker } from './tracker'

export interface Section {
  id: string
  label: string
  /** Those of it who still get turns. */
  able: Id[]
}

/** A section's heading, or one of its rows. */
export interface Slot {
  section: Section
  who: Id | null
  /** Out of the fight, and so folded. */
  out: boolean
}

const sameSlots = (a: Slot[], b: Slot[]) =>
  a.length === b.length &&
  a.every(({ section, who, out }, i) => who === b[i]?.who && out === b[i].out && section.id === b[i].section.id)

/** The whole tracker, top to bottom. */
export function useSlots() {
  const store = useCampaign()
  const tracker = useTracker()
  const fighting = computed(() => store.records.encounter !== null)

  // It stays the same array through a turn or a hit, so that neither redraws the list.
  return computed<Slot[]>((old = []) => {
    const { turns } = store.rules
    const { characters, encounter } = store.records
    const people = tracker.rows.flatMap((id) => characters.get(id) ?? [])
    const sections = fighting.value ? turns.sections : [{ id: 'party', label: 'The party' }]
    const slots = sections.flatMap(({ id, label }) => {
      const members = fighting.value ? people.filter((character) => turns.section(character) === id) : people
      const rows = members.map((character) => ({
        who: character.id,
        out: Boolean(encounter?.withdrawn[character.id]) || !turns.getsTurns(character),
      }))
      const section = { id, label, able: rows.filter(({ out }) => !out).map(({ who }) => who) }
      return [{ who: null, out: false }, ...rows].map((row) => ({ ...row, section }))
    })
    return sameSlots(slots, old) ? old : slots
  })
}
