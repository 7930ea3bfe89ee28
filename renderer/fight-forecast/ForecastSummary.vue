<script setup lang="ts">
import { computed } from 'vue'
import type { FightForecast } from '@shared/fight-forecast/figures'
import { caveatsOf, daysWords, NEVER_FIT, roundsWords, verdictOf } from '@shared/fight-forecast/words'
import ChanceFigure from './ChanceFigure.vue'

const { forecast } = defineProps<{ forecast: FightForecast }>()

const verdict = computed(() => verdictOf(forecast))
const chances = computed(() => [
  { label: 'Win', chance: forecast.win, explain: 'Every enemy is down or has run, and someone is left standing.' },
  { label: 'Any death', chance: forecast.anyDeath, explain: 'At least one party member dies.', harm: true },
  { label: 'All die', chance: forecast.wipe, explain: 'Every party member dies.', harm: true },
])

const RANGE = 'The usual figure, and the range of eight runs in ten.'
const spans = computed(() => {
  const { rounds, days } = forecast
  const followed = days && `Until every survivor is fit, in ${days.runs} of the runs. ${RANGE}`
  return [
    { label: 'Lasts', ...roundsWords(rounds), explain: RANGE },
    { label: 'Fit again', ...daysWords(days), explain: days?.high === null ? `${followed}\n${NEVER_FIT}` : followed },
  ]
})
</script>

<template>
  <div class="stack summary">
    <p class="verdict" :class="`danger-${verdict.danger}`" role="status">
      <b class="serif">{{ verdict.word }}</b> <span class="soft">{{ verdict.says }}</span>
    </p>
    <dl class="chances">
      <div v-for="{ label, chance, explain, harm } in chances" :key="label" :data-explain="explain">
        <dt>{{ label }}</dt>
        <dd :class="{ 'tone-wound': harm && chance >= 0.02 }"><ChanceFigure :chance :runs="forecast.runs" /></dd>
      </div>
    </dl>
    <dl class="spans">
      <div v-for="{ label, usual, range, explain } in spans" :key="label" :data-explain="explain">
        <dt>{{ label }}</dt>
        <dd>
          <b>{{ usual }}</b> <span v-if="range" class="quiet">({{ range }})</span>
        </dd>
      </div>
    </dl>
    <p v-for="caveat in caveatsOf(forecast)" :key="caveat" class="small soft">{{ caveat }}</p>
  </div>
</template>

<style scoped>
.summary {
  gap: var(--sp-2);
}
dt {
  font-size: var(--fs-xs);
  color: var(--text-3);
}
.verdict {
  display: grid;
  > b {
    font-size: var(--fs-title);
    line-height: 28px;
  }
}
.danger-0 > b {
  color: var(--heal-text);
}
.danger-2 > b {
  color: var(--fatigue-text);
}
.danger-3 > b {
  color: var(--wound-text);
}
.chances {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--sp-1);
  > div {
    padding: 6px var(--sp-2);
    border-radius: var(--r-control);
    background: var(--surface-2);
  }
  dd {
    font-size: var(--fs-name);
    font-weight: var(--fw-strong);
  }
}
.spans > div {
  display: grid;
  grid-template-columns: 62px 1fr;
  align-items: baseline;
  min-height: 20px;
}
</style>
