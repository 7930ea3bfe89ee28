<script setup lang="ts">
import { computed } from 'vue'
import type { Step } from '@shared/engine/actions/schema'
import { useCampaign, worldOf } from '../../campaign/store'
import WholeInput from '../../ui/WholeInput.vue'
import AmountInput from './AmountInput.vue'
import CheckField from './CheckField.vue'
import NamedSelect from './NamedSelect.vue'
import { knownEffects, newCheck } from './new-parts'

/** The fields of one step. `rolled` is whether a roll comes before it. */
defineProps<{ rolled?: boolean }>()
const step = defineModel<Step>({ required: true })
const { rules } = useCampaign()
const { conditions, damageTypes, specials } = rules.actions.vocabulary

// The effect that the step came with stays on offer, though the library may have lost or changed it.
const own =
  step.value.kind === 'effect'
    ? [step.value.effect]
    : step.value.kind === 'endEffect'
      ? [{ title: step.value.title }]
      : []
const effects = new Map([...knownEffects(worldOf(rules)), ...own].map((effect) => [effect.title, effect]))
const titles = [...effects.keys()].map((title) => ({ id: title, name: title }))

const when = computed({
  get: () => step.value.when ?? 'success',
  set: (id) => (step.value.when = id === 'success' ? undefined : id),
})
</script>

<template>
  <div class="line step-field">
    <template v-if="step.kind === 'damage'">
      <AmountInput v-model="step.amount" />
      <NamedSelect v-model="step.type" label="Damage type" :choices="damageTypes" />
      <label class="tick"><input v-model="step.skipsArmor" type="checkbox" />Past armor</label>
      <label class="tick">
        <input
          type="checkbox"
          :checked="Boolean(step.save)"
          @change="step.save = step.save ? undefined : newCheck(rules.actions)"
        />A roll halves it
      </label>
      <CheckField v-if="step.save" v-model="step.save" />
      <label v-if="rolled" class="tick"><input v-model="step.addsMargin" type="checkbox" />Adds the margin</label>
    </template>
    <AmountInput v-else-if="step.kind === 'heal'" v-model="step.amount" />
    <NamedSelect
      v-else-if="step.kind === 'condition' || step.kind === 'clear'"
      v-model="step.condition"
      label="Condition"
      :choices="conditions"
    />
    <NamedSelect
      v-else-if="step.kind === 'effect'"
      :model-value="step.effect.title"
      label="Effect"
      :choices="titles"
      @update:model-value="step.effect = effects.get($event) ?? step.effect"
    />
    <NamedSelect v-else-if="step.kind === 'endEffect'" v-model="step.title" label="Effect" :choices="titles" />
    <template v-else-if="step.kind === 'special'">
      <NamedSelect v-model="step.special" label="What it does" :choices="specials" />
      <WholeInput
        :model-value="step.value"
        class="value"
        aria-label="Its number, if it takes one"
        placeholder="–"
        @update:model-value="step.value = Number.isNaN($event) ? undefined : $event"
      />
    </template>
    <input v-else v-model="step.text" class="input note" aria-label="Note" dir="auto" />
    <select v-if="rolled" v-model="when" class="input" aria-label="When">
      <option value="success">on a success</option>
      <option value="failure">on a failure</option>
      <option value="always">whatever the roll</option>
    </select>
  </div>
</template>

<style scoped>
.step-field {
  flex: 1;
  flex-wrap: wrap;
  > select {
    max-width: 100%;
  }
}
.note {
  flex: 1;
}
.value {
  width: 52px;
  text-align: center;
}
</style>
