<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { PreparedEncounter } from '@shared/engine/records/prepared-encounter'
import { FULL_RUNS } from '@shared/fight-forecast/figures'
import { useForecast } from '../fight-forecast/ask-worker'
import { useFight, useOrders } from '../fight-forecast/use-fight'
import WorkProgress from './WorkProgress.vue'

/** Forecasts the fight while the GM is still choosing, and shows how far it is once they are `waiting`. */
const { prepared } = defineProps<{ prepared: PreparedEncounter; waiting: boolean }>()

const orders = useOrders()
const lineUp = reactive({ groups: computed(() => prepared.groups), initiators: computed(() => prepared.startedBy) })
const fight = useFight(lineUp, orders)
const { forecast, stale, done } = useForecast(() => fight.value)

/** What to print. Null until the forecast is done. */
const job = computed(() => {
  if (!done.value || (!fight.value && prepared.groups.length)) return null
  const played = forecast.value ? { fight: fight.value, forecast: forecast.value } : undefined
  return { kind: 'fight', id: prepared.id, orders: orders.value, played } as const
})
defineExpose({ job })
</script>

<template>
  <WorkProgress v-if="waiting" label="Playing the fight" :done="stale ? 0 : forecast?.runs" :of="FULL_RUNS" />
</template>
