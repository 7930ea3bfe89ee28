<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import { BREAKING_POINTS, BREAKS, type Orders } from '@shared/fight-forecast/fight'
import { ASSUMED, NO_MAP } from '@shared/fight-forecast/words'
import { useCampaign } from '../campaign/store'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'

const orders = defineModel<Orders>({ required: true })

const AIMS = [
  ['focus', 'Focus', 'Everyone attacks the weakest, until that one drops.'],
  ['spread', 'Spread', 'Each attack goes to the next target in turn.'],
] as const

const { rules } = useCampaign()
const advice = computedAsync(async () => (await rules.tactics()).advice, [])

const model = <Field extends keyof Orders>(field: Field) =>
  computed({ get: () => orders.value[field], set: (value) => (orders.value = { ...orders.value, [field]: value }) })
const [party, enemy, breaks] = [model('party'), model('enemy'), model('breaks')]
</script>

<template>
  <div class="forecast-well">
    <div class="forecast-choice">
      The party <ChoiceSwitch v-model="party" :choices="AIMS" aria-label="The party’s attacks" />
    </div>
    <div class="forecast-choice">
      The enemy <ChoiceSwitch v-model="enemy" :choices="AIMS" aria-label="The enemy’s attacks" />
    </div>
    <label class="forecast-choice">
      Its nerve
      <select v-model="breaks" class="input">
        <option v-for="when in BREAKS" :key="when" :value="when">{{ capitalised(BREAKING_POINTS[when].words) }}</option>
      </select>
    </label>
    <h3 class="label">What is assumed</h3>
    <ul class="small soft assumptions">
      <li v-for="line in [NO_MAP, ...advice, ...ASSUMED]" :key="line">{{ line }}</li>
    </ul>
  </div>
</template>

<style src="./choices.css"></style>

<style scoped>
.assumptions {
  display: grid;
  gap: var(--sp-1);
  padding-left: 14px;
  list-style: disc;
}
</style>
