<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import type { FightForecast } from '@shared/fight-forecast/figures'
import { useCampaign } from '../campaign/store'
import ChanceFigure from './ChanceFigure.vue'

defineProps<{ forecast: FightForecast }>()

const COLUMNS = [
  { fate: 'drop', label: 'Drops' },
  { fate: 'impairment', label: 'Impaired' },
  { fate: 'death', label: 'Dies' },
] as const

const { rules } = useCampaign()
const meanings = computedAsync(async () => ({
  ...(await rules.tactics()).meanings,
  death: 'In the fight, or of its wounds straight after',
}))
</script>

<template>
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">Party member</span></th>
        <th v-for="{ fate, label } in COLUMNS" :key="fate" scope="col" :data-explain="meanings?.[fate]">{{ label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="member in forecast.party" :key="member.id">
        <th scope="row" class="serif clipped">
          <bdi>{{ member.name }}</bdi>
        </th>
        <td v-for="{ fate } in COLUMNS" :key="fate" :class="{ quiet: member[fate] < 0.01 }">
          <ChanceFigure :chance="member[fate]" :runs="forecast.runs" />
          <span class="bar"><i v-if="member[fate]" :class="fate" :style="{ width: `${100 * member[fate]}%` }" /></span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
  border-collapse: collapse;
  text-align: left;
}
thead th {
  position: relative;
  font-size: var(--fs-xs);
  font-weight: var(--fw-regular);
  color: var(--text-3);
  &:not(:first-child) {
    width: 74px;
    padding-left: 6px;
  }
}
tbody tr {
  border-top: 1px solid var(--line);
}
tbody th {
  font-size: var(--fs-md);
}
td {
  padding: 2px 0 4px 6px;
  font-size: var(--fs-xs);
  font-weight: var(--fw-medium);
}
.bar {
  display: flex;
  height: 8px;
  border-radius: var(--r-seg);
  background: var(--surface-3);
  > i {
    min-width: 2px;
    border-radius: inherit;
    transition: width var(--t-fast) var(--ease);
  }
}
.drop {
  background: var(--pattern-fatigue);
}
.impairment {
  background: var(--pattern-grave);
  box-shadow: inset 0 0 0 1px var(--grave-edge);
}
.death {
  background: var(--wound);
}
</style>
