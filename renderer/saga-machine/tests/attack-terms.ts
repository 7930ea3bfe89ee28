import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { LIMITS } from '@shared/engine/limits'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { rulingOf, type Situation } from '@shared/rules/saga-machine/situations'
import { useAim } from '../../encounter/aim'
import { useAmount } from '../../encounter/amount'
import { readWhole } from '../../ui/typed-number'

const plainTerms = () => ({ boons: 0, pointBlank: false, ticked: [], ticks: [] })

/** What the GM has said of the attack in her hand. It is forgotten when the weapon is dropped or put down. */
export const useAttackTerms = defineStore('attack terms', () => {
  const aim = useAim()
  const amount = useAmount()
  const said = ref<{
    boons: number
    pointBlank: boolean
    ticked: Situation['id'][]
    ticks: ('doubleOnes' | 'mentalBreak')[]
  }>(plainTerms())

  watch(
    () => aim.held?.missile.id,
    () => (said.value = plainTerms()),
    { flush: 'sync' },
  )

  /** Refuses if a total was typed that is no number. */
  function termsFor(attacker: SagaCharacter) {
    const { boons, pointBlank, ticked, ticks } = said.value
    const total = amount.fresh ? readWhole(amount.text, 'An attack’s total', 0, LIMITS.score) : undefined
    return { pointBlank, total, ticks: [...ticks], ruling: { ...rulingOf(attacker, ticked), boons } }
  }

  return { said, termsFor }
})
