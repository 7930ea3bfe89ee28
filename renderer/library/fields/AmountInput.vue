<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import type { Amount } from '@shared/engine/actions/schema'
import { readAmount } from '@shared/engine/actions/typed-amount'
import { amountWords } from '@shared/engine/actions/words'
import { orRefusal, Refusal } from '@shared/engine/refusal'

/** "5" or "2d6+1". While it holds anything else, its form cannot be sent. */
const amount = defineModel<Amount>({ required: true })
const field = useTemplateRef('field')
const typed = ref(amountWords(amount.value))
const problem = ref('')

watch(typed, (text) => {
  const read = orRefusal(() => readAmount(text))
  problem.value = read instanceof Refusal ? `${read.message} Dice are typed as 2d6+1.` : ''
  field.value?.setCustomValidity(problem.value)
  if (!(read instanceof Refusal)) amount.value = read
})
</script>

<template>
  <input
    ref="field"
    v-model="typed"
    class="input amount"
    aria-label="Amount"
    placeholder="2d6+1"
    autocomplete="off"
    :aria-invalid="Boolean(problem)"
    :data-explain="problem || 'A number, or dice such as 2d6+1'"
  />
</template>

<style scoped>
.amount {
  flex: none;
  width: 72px;
  text-align: center;
}
</style>
