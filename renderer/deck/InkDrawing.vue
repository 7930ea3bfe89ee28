<script setup lang="ts">
import { penWidth, type Drawing } from '@shared/art/drawing'

/** Goes inside an `<svg>`. */
defineProps<{ drawing: Drawing }>()
</script>

<template>
  <g class="ink-drawing">
    <path
      v-for="({ pen, d, width, transform }, i) in drawing"
      :key="i"
      :class="`pen-${pen}`"
      :d
      :stroke-width="width ?? penWidth(pen)"
      :transform
    />
  </g>
</template>

<style scoped>
.ink-drawing {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  .pen-flesh {
    fill: var(--paper);
    stroke: var(--ink);
  }
  .pen-sore {
    fill: color-mix(in srgb, var(--ink-red) 22%, var(--paper));
    stroke: var(--ink-red);
  }
  .pen-solid {
    fill: var(--ink);
  }
  .pen-hurt {
    fill: var(--ink-red);
  }
  .pen-wash {
    fill: var(--ink-red);
    opacity: 0.22;
  }
  .pen-line {
    stroke: var(--ink);
  }
  .pen-fine {
    stroke: var(--ink);
    opacity: 0.6;
  }
  .pen-red {
    stroke: var(--ink-red);
  }
  .pen-paper {
    stroke: var(--paper);
  }
  .pen-gap {
    stroke: var(--paper);
    stroke-linecap: butt;
    stroke-linejoin: miter;
  }
}
</style>
