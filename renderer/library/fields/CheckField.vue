<script setup lang="ts">
import { computed } from 'vue'
import type { Check } from '@shared/engine/actions/schema'
import { useCampaign } from '../../campaign/store'
import WholeInput from '../../ui/WholeInput.vue'
import NamedSelect from './NamedSelect.vue'
import { newCheck } from './new-parts'

/** A roll. With `opposed`, it can be against the target and not only against a number. */
defineProps<{ opposed?: boolean }>()
const check = defineModel<Check>({ required: true })
const { actions } = useCampaign().rules
const { stats, defenses = [], skills } = actions.vocabulary

const AGAINST = [{ id: 'number', name: 'a number' }, ...defenses, { id: 'roll', name: 'their roll of' }]
const against = computed({
  get: () =>
    typeof check.value.against === 'object'
      ? 'roll'
      : typeof check.value.against === 'number'
        ? 'number'
        : check.value.against,
  set(id) {
    const { stat, against: usual } = newCheck(actions)
    check.value.against = id === 'roll' ? { stat } : (defenses.find((one) => one.id === id)?.id ?? usual)
  },
})
</script>

<template>
  <span class="line check-field">
    <NamedSelect v-model="check.stat" label="Stat" :choices="stats" />
    <input
      v-if="skills"
      v-model.trim="check.skill"
      class="input skill"
      aria-label="Skill"
      placeholder="No skill"
      dir="auto"
    />
    <span class="soft">against</span>
    <NamedSelect v-if="opposed" v-model="against" label="Against" :choices="AGAINST" />
    <NamedSelect
      v-if="typeof check.against === 'object'"
      v-model="check.against.stat"
      label="Their stat"
      :choices="stats"
    />
    <WholeInput
      v-else-if="against === 'number'"
      :model-value="Number(check.against)"
      class="short"
      aria-label="Target number"
      @update:model-value="check.against = $event ?? NaN"
    />
  </span>
</template>

<style scoped>
.check-field {
  flex-wrap: wrap;
}
.skill {
  width: 92px;
}
.short {
  width: 44px;
  text-align: center;
}
</style>
