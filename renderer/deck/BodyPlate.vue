<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Drawing } from '@shared/art/drawing'
import { FIGURE_BOX } from '@shared/art/figure'
import { bodyMarkOf, type Place } from '@shared/art/parts'
import BodyFigure from './BodyFigure.vue'
import InkDrawing from './InkDrawing.vue'

/** A card's picture, as in an anatomy book: the figure with a place marked, and a lens on a close-up of it. */
const { place, closeUp } = defineProps<{ place: Place; closeUp?: Drawing; caption?: string }>()
const id = useId()

const SCALE = 0.59
const TOP = 28
const LENS = { x: 216, radius: 57 }

const mark = computed(() => bodyMarkOf(place))
const middle = computed(() => (closeUp ? 96 : 148))
const spot = computed(
  () => mark.value && { x: middle.value + mark.value.x * SCALE, y: TOP + mark.value.y * SCALE, ring: mark.value.ring },
)
// The hand is at half height, so the lens keeps above it or below it.
const lensY = computed(() => (!mark.value ? 126 : mark.value.y > 280 ? 184 : 92))
</script>

<template>
  <g>
    <ellipse :cx="middle" :cy="TOP + 401 * SCALE" rx="40" ry="4" fill="var(--paper-2)" />
    <BodyFigure
      :places="[place]"
      :x="middle + FIGURE_BOX.x * SCALE"
      :y="TOP + FIGURE_BOX.y * SCALE"
      :width="FIGURE_BOX.width * SCALE"
      :height="FIGURE_BOX.height * SCALE"
    />
    <template v-if="closeUp">
      <template v-if="spot">
        <mask :id="`${id}-leader`" maskUnits="userSpaceOnUse" x="0" y="0" width="296" height="280">
          <path d="M0 0h296v280H0Z" fill="#fff" />
          <path :d="spot.ring" :transform="`translate(${middle} ${TOP}) scale(${SCALE})`" />
        </mask>
        <path
          :d="`M${spot.x} ${spot.y}L${LENS.x} ${lensY}`"
          :mask="`url(#${id}-leader)`"
          stroke="var(--ink-red)"
          stroke-width="1.25"
        />
      </template>
      <g :transform="`translate(${LENS.x} ${lensY}) scale(${LENS.radius / 50})`">
        <clipPath :id><circle r="50" /></clipPath>
        <circle r="50" fill="var(--paper-2)" />
        <g :clip-path="`url(#${id})`">
          <InkDrawing :drawing="closeUp" :transform="place.side === 'right' ? 'scale(-1 1)' : undefined" />
        </g>
        <circle r="50" fill="none" stroke="var(--ink-red)" stroke-width="1.35" />
      </g>
      <text class="plate-caption" :x="LENS.x" :y="lensY + LENS.radius + 18">{{ caption ?? mark?.name }}</text>
    </template>
  </g>
</template>

<style scoped>
.plate-caption {
  fill: var(--ink-red);
  font: 600 12px var(--font-ui);
  letter-spacing: 0.9px;
  text-anchor: middle;
  text-transform: uppercase;
}
</style>
