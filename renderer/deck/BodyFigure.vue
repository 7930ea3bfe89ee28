<script setup lang="ts">
import { computed, useId } from 'vue'
import { bodyMarkOf, figureOf, isSideOn } from '@shared/art/figures'
import type { Body } from '@shared/engine/bodies'
import type { Place } from '@shared/art/parts'

/** The figure with these places marked. Its lines take `color`; the `--figure-*` properties below set the rest. */
const { places, body } = defineProps<{ places: readonly Place[]; body?: Body }>()
const id = useId()
const marks = computed(() => places.flatMap((place) => bodyMarkOf({ ...place, body }) ?? []))
const figure = computed(() => figureOf(body))
</script>

<template>
  <svg
    class="body-figure"
    :class="{ 'side-on': isSideOn(figure) }"
    :viewBox="Object.values(figure.box).join(' ')"
    role="img"
    :aria-label="`The body, with ${marks.map(({ name }) => name).join(', ') || 'nothing'} marked`"
  >
    <clipPath :id><path :d="figure.outline" /></clipPath>
    <pattern :id="`${id}-hatch`" width="4.5" height="4.5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <path class="figure-wash" d="M0 0h4.5v4.5H0Z" />
      <path class="figure-hatch" d="M1 0h1.2v4.5H1Z" />
    </pattern>
    <path class="figure-skin" :d="figure.outline" />
    <g :clip-path="`url(#${id})`" :fill="`url(#${id}-hatch)`">
      <path v-for="({ ring }, i) in marks" :key="i" :d="ring" />
    </g>
    <path class="figure-outline" :d="figure.outline" />
    <path class="figure-lines" :d="figure.lines" />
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
