<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Drawing } from '@shared/art/drawing'
import type { Place } from '@shared/art/parts'
import { GROUND, LENS, plateOf, SCALE } from '@shared/art/plate'
import BodyFigure from './BodyFigure.vue'
import InkDrawing from './InkDrawing.vue'

/** A card's picture, as in an anatomy book: the figure with a place marked, and a lens on a close-up of it. */
const { place, closeUp } = defineProps<{ place: Place; closeUp?: Drawing; caption?: string }>()
const id = useId()

const plate = computed(() => plateOf(place, Boolean(closeUp)))
</script>

<template>
  <g>
    <ellipse :cx="plate.middle" :cy="GROUND" :rx="plate.shadow" ry="4" fill="var(--paper-2)" />
    <BodyFigure
      :places="[place]"
      :body="place.body"
      :x="plate.middle + plate.figure.box.x * SCALE"
      :y="plate.top + plate.figure.box.y * SCALE"
      :width="plate.figure.box.width * SCALE"
      :height="plate.figure.box.height * SCALE"
    />
    <template v-if="closeUp">
      <template v-if="plate.spot">
        <mask :id="`${id}-leader`" maskUnits="userSpaceOnUse" x="0" y="0" width="296" height="280">
          <path d="M0 0h296v280H0Z" fill="#fff" />
          <path :d="plate.spot.ring" :transform="`translate(${plate.middle} ${plate.top}) scale(${SCALE})`" />
        </mask>
        <path
          :d="`M${plate.spot.x} ${plate.spot.y}L${LENS.x} ${plate.lensY}`"
          :mask="`url(#${id}-leader)`"
          stroke="var(--ink-red)"
          stroke-width="1.25"
        />
      </template>
      <g :transform="`translate(${LENS.x} ${plate.lensY}) scale(${LENS.radius / 50})`">
        <clipPath :id><circle r="50" /></clipPath>
        <circle r="50" fill="var(--paper-2)" />
        <g :clip-path="`url(#${id})`">
          <InkDrawing :drawing="closeUp" :transform="place.side === 'right' ? 'scale(-1 1)' : undefined" />
        </g>
        <circle r="50" fill="none" stroke="var(--ink-red)" stroke-width="1.35" />
      </g>
      <text class="plate-caption" :x="plate.caption.x" :y="plate.caption.y" :class="{ before: plate.sideOn }">{{
        caption ?? plate.spot?.name
      }}</text>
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
  &.before {
    text-anchor: end;
  }
}
</style>
