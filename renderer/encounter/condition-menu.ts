import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Id } from '@shared/engine/records'
import { useLedger } from './ledger'

/** Where the one menu of conditions is open. Its items are the game's actions in the group "Conditions". */
export const useConditionMenu = defineStore('conditionMenu', () => {
  const ledger = useLedger()
  const anchor = shallowRef<HTMLElement | null>(null)

  function openFor(who: Id, at: EventTarget | null) {
    if (!ledger.selected.includes(who)) ledger.select([who])
    anchor.value = at instanceof HTMLElement ? at : null
  }

  return { anchor, openFor }
})
