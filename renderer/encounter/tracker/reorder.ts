import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { moveCombatant } from '@shared/api/commands/turns'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { send } from '../../campaign/writes'
import { useTracker } from './tracker'
import { dragOverRows } from '../drag/drag-over-rows'

interface Place {
  section: string
  /** Null for the end of the section. */
  before: Id | null
  /** Where to draw the line, on screen. */
  line: { top: number; left: number; width: number }
}

/** Above the row under the pointer if it is in its upper half, and otherwise below that row or heading. */
function placeAt({ clientX, clientY }: PointerEvent): Place | null {
  const over = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-section]')
  if (!over?.dataset.section) return null
  const { top, bottom, left, width } = over.getBoundingClientRect()
  const above = over.dataset.row !== undefined && clientY < (top + bottom) / 2
  const before = (above ? over : over.nextElementSibling)?.getAttribute('data-row')
  return {
    section: over.dataset.section,
    before: before ? Number(before) : null,
    line: { top: above ? top : bottom, left, width },
  }
}

/** Moving a combatant in the order, or to another section. */
export const useReorder = defineStore('reorder', () => {
  const store = useCampaign()
  const tracker = useTracker()
  const place = shallowRef<Place | null>(null)
  const clear = () => (place.value = null)

  function drag(down: PointerEvent, who: Id) {
    dragOverRows(down, {
      start: () => tracker.select([who]),
      move: (event) => (place.value = placeAt(event)),
      drop() {
        const to = place.value
        clear()
        if (to && to.before !== who) void send(moveCombatant, { who, section: to.section, before: to.before })
      },
      cancel: clear,
    })
  }

  function sectionMates(who: Id): Id[] {
    const sectionOf = (id: Id) => {
      const character = store.records.characters.get(id)
      return character && store.rules.turns.section(character)
    }
    const section = sectionOf(who)
    return tracker.rows.filter((id) => sectionOf(id) === section)
  }

  const canNudge = (who: Id, by: 1 | -1) => sectionMates(who).at(by > 0 ? -1 : 0) !== who

  function nudge(who: Id, by: 1 | -1) {
    const section = sectionMates(who)
    tracker.select([who])
    return send(moveCombatant, { who, before: section[section.indexOf(who) + (by > 0 ? 2 : -1)] ?? null })
  }

  return { place, drag, canNudge, nudge }
})
