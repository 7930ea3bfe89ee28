import { defineStore } from 'pinia'
import { overrideOf, type Situation, type TargetSituation } from '@shared/rules/saga-machine/dice/situations'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { useAmount } from '../../encounter/drag/amount'
import { useAttackOptions } from '../../encounter/drag/hand-options'

/** The options that the GM has set for the weapon being dragged. */
export const useAttackTerms = defineStore('attack terms', () => {
  const amount = useAmount()
  const said = useAttackOptions<{
    boons: number
    pointBlank: boolean
    single: boolean
    target: TargetSituation[]
    ticked: Situation['id'][]
    ticks: ('doubleOnes' | 'mentalBreak')[]
  }>(() => ({ boons: 0, pointBlank: false, single: false, target: [], ticked: [], ticks: [] }))

  const overrideFor = (attacker: SagaCharacter) => ({
    ...overrideOf(attacker, said.ticked),
    boons: said.boons,
    ...(said.target.length > 0 && { target: [...said.target] }),
  })

  /** Refuses if a total was typed that is no number. */
  function termsFor(attacker: SagaCharacter) {
    const { pointBlank, single, ticks } = said
    return { pointBlank, single, total: amount.calledTotal(), ticks: [...ticks], override: overrideFor(attacker) }
  }

  return { said, overrideFor, termsFor }
})
