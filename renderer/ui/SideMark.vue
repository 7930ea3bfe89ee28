<script setup lang="ts">
import type { Side } from '@shared/engine/records'

/** A side by its shape, since hue is kept for harm and healing. */
defineProps<{ side: Side }>()
const NAMES: Record<Side, string> = { party: 'Party', ally: 'Ally', enemy: 'Enemy', neutral: 'Neutral' }
</script>

<template>
  <i class="side-mark" :data-side="side" role="img" :aria-label="NAMES[side]" :data-explain="NAMES[side]" />
</template>

<style scoped>
.side-mark {
  display: block;
  flex: none;
  width: var(--mark-size, 10px);
  aspect-ratio: 1;
  &[data-side='party'] {
    border-radius: 50%;
    background: currentColor;
  }
  &[data-side='ally'] {
    border-radius: 50%;
    border: calc(var(--mark-size, 10px) / 5) solid;
  }
  &[data-side='enemy'] {
    background: currentColor;
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
    scale: 1.15;
  }
  &[data-side='neutral'] {
    border: calc(var(--mark-size, 10px) / 6) solid;
    scale: 0.9;
  }
}
</style>
