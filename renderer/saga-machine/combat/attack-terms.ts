import { defineStore } from 'pinia'
import { overrideOf, type Situation } from '@shared/rules/saga-machine/dice/situations'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { useAmount } from '../../encounter/drag/amount'
import { useAttackOptions } from '../../encounter/drag/hand-options'

/** The options that the GM has set for the weapon being dragged. */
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
    const override = { ...overrideOf(attacker, ticked), boons }
    return { pointBlank, total: amount.calledTotal(), ticks: [...ticks], override }
  }

  return { said, termsFor }
})
