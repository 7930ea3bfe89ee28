<script setup lang="ts">
import { ChartSpline } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { sum } from '@shared/engine/dice/table'
import { LIMITS } from '@shared/engine/records/limits'
import { lastDayOf } from '@shared/engine/records/plan'
import { useActions } from '../../actions/actions'
import { useCampaign } from '../../campaign/store'
import { usePlanning } from '../planning'
import type { DowntimeView } from '../view'
import type { Board } from './board'
import DayHeader from './DayHeader.vue'
import { steadyLanes, whereabouts } from './lanes'
import PatientRow from './PatientRow.vue'
import PlanLane from './PlanLane.vue'

const { view } = defineProps<{ view: DowntimeView }>()
const { records } = useCampaign()
const { tools, simulation, world, plan, savedSchedule, schedule, forecast, problems, advanceBy, selectedId } =
  usePlanning()

const HEAD_WIDTH = 236
const ZOOMS = [
  { days: 14, label: '2 weeks' },
  { days: 35, label: '5 weeks' },
  { days: 91, label: '3 months' },
  { days: LIMITS.days, label: 'A year' },
]
/** About how tall a row is with its chart, and without. */
const ROW_HEIGHTS = { open: 150, folded: 60 }

const zoom = ref(14)
const { width, height } = useElementSize(useTemplateRef('scroller'))
const seenWidth = computed(() => Math.max(280, width.value - HEAD_WIDTH))
const dayWidth = computed(() => seenWidth.value / zoom.value)

const party = computed(() => schedule.value.party.flatMap((id) => records.characters.get(id) ?? []))
const chartsWanted = ref<boolean | null>(null)
const charts = computed(() => {
  const { isFit } = world.value.rules.downtime
  const needed = sum(party.value.map((one) => (isFit(one) ? ROW_HEIGHTS.folded : ROW_HEIGHTS.open)))
  return chartsWanted.value ?? needed <= height.value
})

/** The days that fit, or else whole weeks to well past the end of whatever does not. */
const days = computed(() => {
  const fits = [...(forecast.value?.outlooks.values() ?? [])].map(({ half, most }) => most ?? half ?? 0)
  const end = Math.max(advanceBy.value, ...fits, ...plan.value.blocks.map(lastDayOf))
  return end < zoom.value ? zoom.value : Math.min(LIMITS.days, 7 * Math.ceil(end / 7 + 1))
})

const board = computed((): Board => ({
  view,
  tools: tools.value,
  simulation: simulation.value,
  world: world.value,
  schedule: schedule.value,
  forecast: forecast.value,
  days: days.value,
  dayWidth: dayWidth.value,
  problems: problems.value,
  savedSchedule: savedSchedule.value,
}))
const everyone = steadyLanes(() => whereabouts(board.value, null))

function deselect({ target }: PointerEvent) {
  if (target instanceof Element && !target.closest('[data-block]')) selectedId.value = null
}

useActions(() => [
  {
    id: 'downtime.charts',
    label: 'Show the forecast charts',
    group: 'Downtime',
    checked: charts.value,
    run: () => (chartsWanted.value = !charts.value),
  },
])
</script>

<template>
  <div
    ref="scroller"
    class="plan-timeline"
    role="region"
    aria-label="Recovery plan"
    tabindex="0"
    :style="{
      '--head-w': `${HEAD_WIDTH}px`,
      '--seen-w': `${seenWidth}px`,
      '--day-w': `${dayWidth}px`,
      '--rule-w': `${dayWidth < 12 ? 7 * dayWidth : dayWidth}px`,
      '--soon': advanceBy,
    }"
    @pointerdown="deselect"
  >
    <div class="plan-sheet" :style="{ width: `${HEAD_WIDTH + days * dayWidth}px` }">
      <div class="plan-days">
        <div class="plan-head line">
          <h2 class="label">Plan</h2>
          <select v-model="zoom" class="small soft" aria-label="Days in view">
            <option v-for="option in ZOOMS" :key="option.days" :value="option.days">{{ option.label }}</option>
          </select>
          <button
            class="btn ghost icon compact"
            aria-label="Forecast charts"
            :aria-expanded="charts"
            :data-explain="charts ? 'Fold the charts away' : 'Show the charts'"
            @click="chartsWanted = !charts"
          >
            <ChartSpline />
          </button>
          <span v-if="!records.campaign?.firstDate" class="small quiet push">Day</span>
        </div>
        <DayHeader :days :day-width />
      </div>
      <section class="plan-row everyone" data-who="" aria-label="Everyone">
        <PlanLane v-for="(line, i) in everyone" :key="line.key" :line :heading="i ? '' : 'Everyone'" />
      </section>
      <PatientRow v-for="character in party" :key="character.id" :character :board :charts />
    </div>
  </div>
</template>

<style src="./timeline.css"></style>

<style scoped>
.plan-timeline {
  flex: 1;
  min-height: 0;
  overflow: auto;
  isolation: isolate;
  scroll-padding: 32px 0 0 var(--head-w);
  &:focus-visible {
    outline-offset: -2px;
  }
}
.plan-sheet {
  overflow-x: clip;
}
.plan-days {
  position: sticky;
  top: 0;
  z-index: 3;
  height: 32px;
  border-bottom: 1px solid var(--line-2);
  background: var(--bg);
  select {
    height: 26px;
    border-radius: var(--r-chip);
    background: var(--bg);
    cursor: pointer;
  }
}
</style>
