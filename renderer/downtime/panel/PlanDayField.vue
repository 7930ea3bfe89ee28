<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { dateAfter, DAY, dayOf } from '@shared/engine/clock'
import { useCampaign } from '../../campaign/store'
import NumberStepper from '../../ui/NumberStepper.vue'

/** A day of the plan, shown and typed as the campaign's day or date. */
const { most } = defineProps<{ label: string; most: number }>()
const day = defineModel<number>({ required: true })
const store = useCampaign()
const before = computed(() => dayOf(store.campaign.minute) - 1)

const dateOf = (planDay: number) => dateAfter(store.campaign.firstDate ?? '', before.value + planDay - 1)
const typed = ref('')
const showDate = () => (typed.value = store.campaign.firstDate ? dateOf(day.value) : '')
watchEffect(showDate)

/** A date that is half typed may be far outside the plan, and is then left until it is whole. */
function takeDate() {
  const wanted = 1 + (Date.parse(typed.value) - Date.parse(dateOf(1))) / (DAY * 60_000)
  if (wanted >= 1 && wanted <= most) day.value = wanted
}
</script>

<template>
  <input
    v-if="store.campaign.firstDate"
    v-model="typed"
    class="input push plan-date"
    type="date"
    :aria-label="label"
    :min="dateOf(1)"
    :max="dateOf(most)"
    @change="takeDate"
    @blur="showDate"
  />
  <span v-else class="line push">
    <span class="soft">day</span>
    <NumberStepper
      :model-value="before + day"
      :label
      :least="before + 1"
      :most="before + most"
      @update:model-value="day = $event - before"
    />
  </span>
</template>

<style scoped>
.input.plan-date {
  width: auto;
  height: 24px;
  padding-inline: 6px;
}
</style>
