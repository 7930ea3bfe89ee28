<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Timing } from '@shared/engine/actions/schema'
import { DAY, HOUR } from '@shared/engine/clock'
import { useCampaign } from '../../campaign/store'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import CheckField from './CheckField.vue'
import { newDamage, newEndurance } from './new-parts'
import PartRow from './PartRow.vue'
import SpanField from './SpanField.vue'
import StepsField from './StepsField.vue'

/** What an effect does as time passes. It emits `timed` when the GM turns either part on. */
const timing = defineModel<Timing>({ required: true })
const emit = defineEmits<{ timed: [] }>()
const { actions } = useCampaign().rules

const recurs = computed({
  get: () => timing.value.every !== undefined,
  set(on) {
    timing.value.every = on ? 'round' : undefined
    if (!on) return
    if (!timing.value.steps.length) timing.value.steps = [{ ...newDamage(actions), skipsArmor: true }]
    emit('timed')
  },
})
const eachRound = computed({
  get: () => timing.value.every === 'round',
  set: (on) => (timing.value.every = on ? 'round' : DAY),
})
const runsOut = computed({
  get: () => timing.value.minutesLeft !== undefined,
  set(on) {
    timing.value.minutesLeft = on ? HOUR : undefined
    if (on) emit('timed')
  },
})

const INTERVALS = [
  [true, 'Each round'],
  [false, 'Every…'],
] as const
</script>

<template>
  <div class="line timing-line">
    <label class="tick"><input v-model="recurs" type="checkbox" />Strikes again and again</label>
    <template v-if="timing.every !== undefined">
      <ChoiceSwitch v-model="eachRound" :choices="INTERVALS" aria-label="How often" />
      <SpanField v-if="timing.every !== 'round'" v-model="timing.every" label="Interval" />
    </template>
  </div>
  <div v-if="recurs" class="recurring">
    <PartRow v-if="timing.check" label="Test" what="The test" @remove="timing.check = undefined">
      <CheckField v-model="timing.check" />
      <select
        :value="Boolean(timing.check.ends)"
        class="input"
        aria-label="Passing it"
        @change="timing.check.ends = !timing.check.ends"
      >
        <option :value="false">avoids it</option>
        <option :value="true">ends it</option>
      </select>
    </PartRow>
    <StepsField v-model="timing.steps">
      <button v-if="!timing.check" type="button" class="btn compact" @click="timing.check = newEndurance(actions)">
        <Plus />Add a test
      </button>
      <label
        v-if="timing.steps.length > 1"
        class="tick push small"
        data-explain="Each time takes only the next step, and then the last one again and again."
      >
        <input v-model="timing.worsens" type="checkbox" />One step each time
      </label>
    </StepsField>
  </div>
  <div class="line timing-line">
    <label class="tick"><input v-model="runsOut" type="checkbox" />Ends as the clock moves</label>
    <template v-if="timing.minutesLeft !== undefined">
      <span class="soft">after</span>
      <SpanField v-model="timing.minutesLeft" label="Duration" />
    </template>
  </div>
</template>

<style scoped>
.timing-line {
  flex-wrap: wrap;
}
.recurring {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--sp-1);
}
</style>
