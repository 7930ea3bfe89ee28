<script setup lang="ts">
import { computed, useId } from 'vue'
import { bodyMarkOf, figureOf, isSideOn } from '@shared/art/figures'
import type { Drawing } from '@shared/art/drawing'
import type { Place } from '@shared/art/parts'
import BodyFigure from './BodyFigure.vue'
import InkDrawing from './InkDrawing.vue'

/** A card's picture, as in an anatomy book: the figure with a place marked, and a lens on a close-up of it. */
const { place, closeUp } = defineProps<{ place: Place; closeUp?: Drawing; caption?: string }>()
const id = useId()

const SCALE = 0.59
const GROUND = 264.6
const LENS = { x: 216, radius: 57 }

const figure = computed(() => figureOf(place.body))
const sideOn = computed(() => isSideOn(figure.value))
const mark = computed(() => bodyMarkOf(place))
const middle = computed(() => (closeUp && !sideOn.value ? 96 : 148))
const top = computed(() => GROUND - figure.value.ground * SCALE)
const spot = computed(
  () =>
    mark.value && {
      x: middle.value + mark.value.x * SCALE,
      y: top.value + mark.value.y * SCALE,
      ring: mark.value.ring,
    },
)
// An upright figure's hand is at half height, so the lens keeps above it or below it. One that is side on has it overhead.
const lensY = computed(() => (sideOn.value ? 80 : !mark.value ? 126 : mark.value.y > 280 ? 184 : 92))
const captionAt = computed(() =>
  sideOn.value
    ? { x: LENS.x - LENS.radius, y: 48, style: 'text-anchor: end' }
    : { x: LENS.x, y: lensY.value + LENS.radius + 18 },
)
</script>

<template>
  <g>
    <ellipse :cx="middle" :cy="GROUND" :rx="sideOn ? 112 : 40" ry="4" fill="var(--paper-2)" />
    <BodyFigure
      :places="[place]"
      :body="place.body"
      :x="middle + figure.box.x * SCALE"
      :y="top + figure.box.y * SCALE"
      :width="figure.box.width * SCALE"
      :height="figure.box.height * SCALE"
    />
    <template v-if="closeUp">
      <template v-if="spot">
        <mask :id="`${id}-leader`" maskUnits="userSpaceOnUse" x="0" y="0" width="296" height="280">
          <path d="M0 0h296v280H0Z" fill="#fff" />
          <path :d="spot.ring" :transform="`translate(${middle} ${top}) scale(${SCALE})`" />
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
      <text class="plate-caption" v-bind="captionAt">{{ caption ?? mark?.name }}</text>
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
