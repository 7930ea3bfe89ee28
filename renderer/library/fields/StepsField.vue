<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { toRaw } from 'vue'
import { MOST_STEPS, type Step } from '@shared/engine/actions/schema'
import { useCampaign, worldOf } from '../../campaign/store'
import AppMenu from '../../ui/AppMenu.vue'
import { newSteps, STEP_LABELS } from './new-parts'
import PartRow from './PartRow.vue'
import StepField from './StepField.vue'

/** What something does, step by step. The slot has more buttons, beside the one that adds a step. */
defineProps<{ rolled?: boolean }>()
const steps = defineModel<Step[]>({ required: true })
const { rules } = useCampaign()

// A step's fields keep what is typed in them, so each stays with its step when an earlier one is removed.
const keys = new Map<Step, number>()
const keyOf = (step: Step) => keys.get(toRaw(step)) ?? keys.set(toRaw(step), keys.size).size - 1

const choices = () =>
  newSteps(worldOf(rules)).map(([label, step]) => ({ label, run: () => (steps.value = [...steps.value, step]) }))
</script>

<template>
  <div class="steps-field">
    <PartRow
      v-for="(step, i) in steps"
      :key="keyOf(step)"
      :label="STEP_LABELS[step.kind]"
      :what="`Step ${i + 1}`"
      @remove="steps = steps.toSpliced(i, 1)"
    >
      <StepField :model-value="step" :rolled />
    </PartRow>
    <div class="line">
      <AppMenu label="Add a step" :items="choices">
        <button class="btn compact" :disabled="steps.length >= MOST_STEPS"><Plus />Add a step</button>
      </AppMenu>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.steps-field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--sp-1);
}
</style>
