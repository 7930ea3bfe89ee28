import { defineStore } from 'pinia'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { rulingOf, type Situation } from '@shared/rules/saga-machine/situations'
import { useAmount } from '../../encounter/amount'
import { useAttackOptions } from '../../encounter/hand-options'

/** What the GM has said of the attack in hand. */
export const useAttackTerms = defineStore('attack terms', () => {
  const amount = useAmount()
  const said = useAttackOptions<{
    boons: number
    pointBlank: boolean
    ticked: Situation['id'][]
    ticks: ('doubleOnes' | 'mentalBreak')[]
  }>(() => ({ boons: 0, pointBlank: false, ticked: [], ticks: [] }))

  /** Refuses if a total was typed that is no number. */
  function termsFor(attacker: SagaCharacter) {
    const { boons, pointBlank, ticked, ticks } = said
    const ruling = { ...rulingOf(attacker, ticked), boons }
    return { pointBlank, total: amount.calledTotal(), ticks: [...ticks], ruling }
  }

  return { said, termsFor }
})
