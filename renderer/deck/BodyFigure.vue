<script setup lang="ts">
import { computed, useId } from 'vue'
import { FIGURE_BOX, FIGURE_LINES, FIGURE_OUTLINE } from '@shared/art/figure'
import { bodyMarkOf, type Place } from '@shared/art/parts'

/** The figure with these places marked. Its lines take `color`; the `--figure-*` properties below set the rest. */
const { places } = defineProps<{ places: readonly Place[] }>()
const id = useId()
const marks = computed(() => places.flatMap((place) => bodyMarkOf(place) ?? []))
const viewBox = Object.values(FIGURE_BOX).join(' ')
</script>

<template>
  <svg
    class="body-figure"
    :viewBox
    role="img"
    :aria-label="`The body, with ${marks.map(({ name }) => name).join(', ') || 'nothing'} marked`"
  >
    <clipPath :id><path :d="FIGURE_OUTLINE" /></clipPath>
    <pattern :id="`${id}-hatch`" width="4.5" height="4.5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <path class="figure-wash" d="M0 0h4.5v4.5H0Z" />
      <path class="figure-hatch" d="M1 0h1.2v4.5H1Z" />
    </pattern>
    <path class="figure-skin" :d="FIGURE_OUTLINE" />
    <g :clip-path="`url(#${id})`" :fill="`url(#${id}-hatch)`">
      <path v-for="({ ring }, i) in marks" :key="i" :d="ring" />
    </g>
    <path class="figure-outline" :d="FIGURE_OUTLINE" />
    <path class="figure-lines" :d="FIGURE_LINES" />
    <path v-for="({ ring }, i) in marks" :key="i" class="figure-ring" :d="ring" />
  </svg>
</template>

<style scoped>
.body-figure {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  .figure-skin {
    fill: var(--figure-skin, var(--paper));
  }
  .figure-wash,
  .figure-hatch {
    fill: var(--figure-mark, var(--ink-red));
  }
  .figure-wash {
    opacity: 0.2;
  }
  .figure-outline {
    stroke: currentColor;
    stroke-width: var(--figure-line, 2.1px);
  }
  .figure-lines {
    stroke: currentColor;
    stroke-width: calc(0.6 * var(--figure-line, 2.1px));
    opacity: 0.7;
  }
  .figure-ring {
    stroke: var(--figure-mark, var(--ink-red));
    stroke-width: calc(1.15 * var(--figure-line, 2.1px));
  }
}
</style>
