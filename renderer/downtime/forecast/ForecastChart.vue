<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Outlook } from '@shared/downtime/forecast'
import { plain } from '@shared/engine/text/phrase'
import type { DowntimeView } from '../view'
import { dangerWords, fitWords } from './fit-words'

const { outlook, guides, days, dayWidth } = defineProps<{
  outlook: Outlook
  guides: ReturnType<DowntimeView['guides']>
  measure: string
  days: number
  dayWidth: number
}>()

const HEIGHT = 84
const [TOP, FLOOR] = [12, HEIGHT - 7]
/** How far into its day a treatment is drawn. */
const TREATED_AT = 0.25
const clip = useId()

const peak = computed(() => Math.max(1, ...outlook.bands.map(([, , high]) => high)))
/** A dire line is drawn only when the character comes near it, so that it does not flatten the chart. */
const lines = computed(() => guides.filter(({ harm, dire }) => !dire || peak.value > 0.8 * harm))
const top = computed(() => Math.max(peak.value, ...lines.value.map(({ harm }) => harm)))
const y = (harm: number) => FLOOR - (harm / top.value) * (FLOOR - TOP)
const dire = computed(() => lines.value.find((line) => line.dire && line.harm <= peak.value))

/** One percentile. A treatment shows as a step at the start of its day, and healing as a slope to the end of it. */
function points(which: 0 | 1 | 2, until: number): string[] {
  const at = (sample: number) => (outlook.bands[sample] ?? outlook.bands.at(-1))?.[which] ?? 0
  const point = (day: number, harm: number) => `${(day * dayWidth).toFixed(1)},${y(harm).toFixed(1)}`
  const drawn = [point(0, at(0))]
  // Past its last band, it is level.
  const last = Math.min(until, Math.ceil(outlook.bands.length / 2))
  for (let day = 1; day <= last; day++) {
    const [before, treated] = [at(2 * day - 2), at(2 * day - 1)]
    if (treated !== before) drawn.push(point(day - 1 + TREATED_AT / 2, before), point(day - 1 + TREATED_AT, treated))
    drawn.push(point(day, at(2 * day)))
  }
  return [...drawn, point(until, at(2 * until))]
}

const band = computed(() => [...points(2, days), ...points(0, days).reverse()].join(' '))
const median = computed(() => points(1, Math.min(days, outlook.half ?? days)).join(' '))
const fitMarks = computed(() => {
  const { half, most } = outlook
  const apart = half !== null && most !== null && (most - half) * dayWidth
  const marks = [
    { day: half, likely: true, text: half === most || (apart && apart < 56) ? 'Fit' : 'Fit 50%' },
    { day: half === most ? null : most, likely: false, text: apart && apart < 28 ? '' : '90%' },
  ]
  return marks.flatMap(({ day, ...mark }) => (day && day <= days ? [{ ...mark, x: day * dayWidth }] : []))
})
</script>

<template>
  <div class="forecast-chart" :style="{ height: `${HEIGHT}px` }">
    <svg :width="days * dayWidth" :height="HEIGHT" role="img" :aria-label="`${measure}: ${plain(fitWords(outlook))}`">
      <path class="floor" :d="`M0 ${FLOOR}H${days * dayWidth}`" />
      <path
        v-for="line in lines"
        :key="line.label"
        class="guide"
        :class="{ dire: line.dire }"
        :d="`M0 ${y(line.harm)}H${days * dayWidth}`"
      />
      <polygon class="band" :points="band" />
      <polyline class="median" :points="median" />
      <template v-if="dire">
        <clipPath :id="clip"><rect :width="days * dayWidth" :height="y(dire.harm)" /></clipPath>
        <g class="dire" :clip-path="`url(#${clip})`">
          <polygon class="band" :points="band" />
          <polyline class="median" :points="median" />
        </g>
      </template>
      <circle class="likely" cx="4" :cy="y(outlook.bands[0]?.[1] ?? 0)" r="3" />
      <g v-for="{ x, likely, text } in fitMarks" :key="x">
        <circle :class="{ likely }" :cx="x" :cy="FLOOR" r="4" />
        <text :class="{ likely }" :x="x + 6" :y="FLOOR - 8">{{ text }}</text>
      </g>
    </svg>
    <b v-if="outlook.danger" class="small tone-wound chart-danger">{{ dangerWords(outlook) }}</b>
    <div class="chart-guides small" aria-hidden="true">
      <span
        v-for="line in lines"
        :key="line.label"
        :class="line.dire ? 'dire' : 'quiet'"
        :style="{ top: `${y(line.harm) - 8}px` }"
      >
        {{ line.label }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.forecast-chart {
  position: relative;
  display: flex;
  svg {
    position: absolute;
    fill: none;
    overflow: visible;
  }
  .floor {
    stroke: var(--line-2);
  }
  .guide {
    stroke: var(--line-3);
    stroke-dasharray: 4 4;
  }
  .band {
    fill: var(--heal-band);
  }
  .median {
    stroke: var(--heal);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .guide.dire,
  .dire .median {
    stroke: var(--wound);
  }
  .dire .band {
    fill: color-mix(in srgb, var(--wound) 45%, var(--bg));
  }
  circle {
    fill: var(--bg);
    stroke: var(--heal);
    stroke-width: 1.5;
  }
  circle.likely {
    fill: var(--heal);
  }
  text {
    font-size: var(--fs-xs);
    fill: var(--heal-text);
  }
  text.likely {
    font-weight: var(--fw-strong);
  }
}
.chart-danger {
  position: relative;
  align-self: end;
  margin: 0 0 10px 8px;
  padding: 0 4px;
  border-radius: var(--r-chip);
  background: var(--bg);
}
.chart-guides {
  position: sticky;
  right: 0;
  margin-left: auto;
  span {
    position: absolute;
    right: 0;
    padding-inline: 6px;
    line-height: 16px;
    white-space: nowrap;
    border-radius: var(--r-chip);
    background: var(--bg);
  }
  .dire {
    color: var(--wound-text);
  }
}
</style>
