import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Id } from '@shared/engine/records'
import { useTracker } from '../tracker/tracker'

/** Where the one menu of conditions is open. Its items are the game's actions in the group "Conditions". */
export const useConditionMenu = defineStore('conditionMenu', () => {
  const tracker = useTracker()
  const anchor = shallowRef<HTMLElement | null>(null)

  function openFor(who: Id, at: EventTarget | null) {
    if (!tracker.selected.includes(who)) tracker.select([who])
    anchor.value = at instanceof HTMLElement ? at : null
  }

  return { anchor, openFor }
})
