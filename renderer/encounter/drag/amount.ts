import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { readWhole } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import { orRefusal, Refusal } from '@shared/engine/refusal'

/** The number in the tray: damage, or when it was just typed and a weapon is dropped, an attack's total. */
export const useAmount = defineStore('amount', () => {
  const text = ref('5')
  /** Whether it has been typed since the last drop. */
  const fresh = ref(false)

  /** Refuses unless it is a whole number. */
  const read = () => readWhole(text.value, 'Damage', 0, LIMITS.damage)

  const problem = computed(() => {
    const amount = orRefusal(read)
    return amount instanceof Refusal ? amount.message : null
  })

  let lastDamage = text.value

  /** The total that a player has called, if one has been typed. Refuses if it is no number. */
  const calledTotal = () => (fresh.value ? readWhole(text.value, 'An attack’s total', 0, LIMITS.score) : undefined)

  /** The + and − buttons change the number, and never make an attack's total of it. */
  function nudge(by: number) {
    text.value = String(Math.min(LIMITS.damage, Math.max(0, (problem.value ? 0 : read()) + by)))
    if (!fresh.value) lastDamage = text.value
  }

  /** After a drop. A number that was an attack's total gives way to the damage that it replaced. */
  function spend(asDamage: boolean) {
    if (asDamage) lastDamage = text.value
    else if (fresh.value) text.value = lastDamage
    fresh.value = false
  }

  return { spend, text, fresh, problem, read, calledTotal, nudge }
})
