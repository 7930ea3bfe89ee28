<script setup lang="ts">
import { computed } from 'vue'
import { dayOf, planDayText } from '@shared/engine/clock'
import { useCampaign } from '../../campaign/store'
import NumberStepper from '../../ui/NumberStepper.vue'

/** A day of the plan, shown and typed as the campaign's day. Under a calendar, its date stands beside it. */
defineProps<{ label: string; most: number }>()
const day = defineModel<number>({ required: true })
const store = useCampaign()
const before = computed(() => dayOf(store.campaign.minute) - 1)
</script>

<template>
  <span class="line push">
    <span v-if="store.campaign.firstDate" class="small soft">{{ planDayText(store.campaign, day) }}</span>
    <NumberStepper
      :model-value="before + day"
      :label
      :least="before + 1"
      :most="before + most"
      @update:model-value="day = $event - before"
    />
  </span>
</template>
