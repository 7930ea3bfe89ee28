<script setup lang="ts">
import { computed } from 'vue'
import { dateText, DAY, dayOf, planDayText } from '@shared/engine/clock'
import { counted } from '@shared/engine/text/phrase'
import { useCampaign } from '../../campaign/store'
import { usePlanning } from '../planning'
import { dayAt } from './gestures'

const { days, dayWidth } = defineProps<{ days: number; dayWidth: number }>()
const store = useCampaign()
const { advanceBy, plan } = usePlanning()

/** About how many pixels a digit takes, and a day with its month. */
const DIGIT = 9
const DATE = 46

/** The campaign's days or dates. Narrow columns are numbered by the week or the month, and dates lose their month. */
const numbered = computed(() => {
  const { campaign } = store
  const widest = campaign.firstDate === null ? DIGIT * String(dayOf(campaign.minute) + days).length : DATE
  const step = dayWidth >= (campaign.firstDate === null ? widest : 2 * DIGIT) ? 1 : 7 * dayWidth >= widest ? 7 : 30
  return Array.from({ length: Math.floor(days / step) }, (_, i) => {
    const day = (i + 1) * step
    const text = planDayText(campaign, day)
    return { day, text: campaign.firstDate && step * dayWidth >= DATE ? text : text.replace(/\D/g, '') }
  })
})

const explain = (day: number) =>
  `${dateText(store.campaign.minute + (day - 1) * DAY, store.campaign.firstDate)}. Click to have Advance play ${counted(day, 'day')}.`
</script>

<template>
  <div class="day-header" :data-days="days" :style="{ '--soon': advanceBy }" @click="advanceBy = dayAt($event.clientX)">
    <b
      v-for="{ day, text } in numbered"
      :key="day"
      :class="{ soon: day <= advanceBy, gone: day > (plan.lastDay ?? days) }"
      :style="{ '--day': day }"
      :data-explain="explain(day)"
    >
      {{ text }}
    </b>
  </div>
</template>

<style scoped>
.day-header {
  position: relative;
  cursor: pointer;
  overflow: clip;
  background: linear-gradient(var(--accent) 0 0) left bottom / calc(var(--soon) * var(--day-w)) 2px no-repeat;
  b {
    position: absolute;
    left: calc((var(--day) - 0.5) * var(--day-w));
    translate: -50%;
    min-width: var(--day-w);
    line-height: 31px;
    text-align: center;
    white-space: nowrap;
    font-weight: var(--fw-medium);
    color: var(--text-3);
  }
  b:hover,
  .soon {
    color: var(--text);
    font-weight: var(--fw-strong);
  }
  .gone {
    text-decoration: line-through;
  }
}
</style>
