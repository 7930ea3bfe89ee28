import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import type { TrackerGroup } from './lines'
import { useTracker } from './tracker'

export interface Section {
  id: string
  label: string
  /** Those of it who still get turns. */
  able: Id[]
}

/** A section's heading, or one of its lines: a combatant's or a group's. */
export interface Slot {
  section: Section
  who?: Id
  group?: TrackerGroup
  /** Those whom it shows. */
  ids: Id[]
  /** Out of the fight, and so drawn small. */
  out: boolean
  /** It comes straight after its section's heading. */
  first?: boolean
}

const NOBODY: Id[] = []

/** The whole tracker, top to bottom. */
export function useSlots() {
  const store = useCampaign()
  const tracker = useTracker()

  return computed((): Slot[] => {
    const { turns } = store.rules
    const sections = tracker.fighting ? turns.sections : [{ id: 'party', label: 'The party' }]
    const bySection = Map.groupBy(tracker.lines, ({ who, group }) => {
      const character = tracker.placedAs(who ?? group.members[0] ?? 0)
      return character && (tracker.fighting ? turns.section(character) : 'party')
    })
    return sections.flatMap(({ id, label }) => {
      const lines = bySection.get(id) ?? []
      const section = { id, label, able: lines.flatMap(({ ids }) => ids).filter((who) => !tracker.isOut(who)) }
      const rows = lines.map((line, i) => ({
        ...line,
        first: i === 0,
        section,
        out: (line.group?.members ?? line.ids).every(tracker.isOut),
      }))
      return [{ section, ids: NOBODY, out: false }, ...rows]
    })
  })
}
