import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { moveCombatant } from '@shared/api/commands/turns'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { useLedger } from './ledger'
import { dragOverLedger } from './ledger-drag'

interface Place {
  band: string
  /** Null for the end of the band. */
  before: Id | null
  /** Where to draw the line, on screen. */
  line: { top: number; left: number; width: number }
}

/** Above the row under the pointer if it is in its upper half, and otherwise below that row or heading. */
function placeAt({ clientX, clientY }: PointerEvent): Place | null {
  const over = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-band]')
  if (!over?.dataset.band) return null
  const { top, bottom, left, width } = over.getBoundingClientRect()
  const above = over.dataset.row !== undefined && clientY < (top + bottom) / 2
  const before = (above ? over : over.nextElementSibling)?.getAttribute('data-row')
  return {
    band: over.dataset.band,
    before: before ? Number(before) : null,
    line: { top: above ? top : bottom, left, width },
  }
}

/** Moving a combatant in the order, or to another band. */
export const useReorder = defineStore('reorder', () => {
  const store = useCampaign()
  const ledger = useLedger()
  const place = shallowRef<Place | null>(null)
  const clear = () => (place.value = null)

  function drag(down: PointerEvent, who: Id) {
    dragOverLedger(down, {
      start: () => ledger.select([who]),
      move: (event) => (place.value = placeAt(event)),
      drop() {
        const to = place.value
        clear()
        if (to && to.before !== who) void send(moveCombatant, { who, band: to.band, before: to.before })
      },
      cancel: clear,
    })
  }

  function bandmates(who: Id): Id[] {
    const bandOf = (id: Id) => {
      const character = store.records.characters.get(id)
      return character && store.rules.turns.band(character)
    }
    const band = bandOf(who)
    return ledger.rows.filter((id) => bandOf(id) === band)
  }

  const canNudge = (who: Id, by: 1 | -1) => bandmates(who).at(by > 0 ? -1 : 0) !== who

  function nudge(who: Id, by: 1 | -1) {
    const band = bandmates(who)
    ledger.select([who])
    return send(moveCombatant, { who, before: band[band.indexOf(who) + (by > 0 ? 2 : -1)] ?? null })
  }

  return { place, drag, canNudge, nudge }
})
