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

const firstIn = (row: Element | null) => row?.getAttribute('data-row') ?? row?.getAttribute('data-first') ?? null

/** Above the row under the pointer if it is in its upper half, and otherwise below that row or heading. */
function placeAt({ clientX, clientY }: PointerEvent): Place | null {
  const over = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-section]')
  if (!over?.dataset.section) return null
  const { top, bottom, left, width } = over.getBoundingClientRect()
  const above = firstIn(over) !== null && clientY < (top + bottom) / 2
  const before = firstIn(above ? over : over.nextElementSibling)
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

  const inTurnOrder = (ids: Id[]) => store.records.encounter?.order.filter((id) => ids.includes(id)) ?? []

  /** Whoever acts first of the line that shows `id`. */
  const headOf = (id: Id | null) =>
    id === null ? null : (inTurnOrder(tracker.foldedGroupOf(id)?.members ?? [])[0] ?? id)

  function move(ids: Id[], to: { section?: string; before: Id | null }) {
    const [who, ...along] = inTurnOrder(ids)
    if (who === undefined || (to.before !== null && ids.includes(to.before))) return
    return send(moveCombatant, { who, along, section: to.section, before: headOf(to.before) })
  }

  function drag(down: PointerEvent, ids: Id[]) {
    dragOverRows(down, {
      start: () => tracker.select(ids.length > 1 ? [] : ids),
      move: (event) => (place.value = placeAt(event)),
      drop() {
        const to = place.value
        clear()
        if (to) void move(ids, to)
      },
      cancel: clear,
    })
  }

  /** Who is on each line of a combatant's section. A folded group moves, and is moved past, as one. */
  function sectionLines(who: Id): Id[][] {
    const sectionOf = (id = 0) => {
      const character = tracker.placedAs(id)
      return character && store.rules.turns.section(character)
    }
    const section = sectionOf(who)
    return tracker.lines.map(({ ids }) => ids).filter(([first]) => sectionOf(first) === section)
  }

  const canNudge = (who: Id, by: 1 | -1) =>
    !sectionLines(who)
      .at(by > 0 ? -1 : 0)
      ?.includes(who)

  function nudge(who: Id, by: 1 | -1) {
    const lines = sectionLines(who)
    const own = lines.findIndex((ids) => ids.includes(who))
    tracker.select([who])
    return move(lines[own] ?? [], { before: lines[own + (by > 0 ? 2 : -1)]?.[0] ?? null })
  }

  return { place, drag, canNudge, nudge }
})
