<script setup lang="ts">
import { GLYPHS } from './glyphs'

defineProps<{ glyph: string }>()
</script>

<template>
  <svg
    class="glyph"
    :class="{ round: '⊕⊖'.includes(glyph) }"
    viewBox="0 0 20 20"
    role="img"
    :aria-label="GLYPHS[glyph]?.name"
  >
    <path :d="GLYPHS[glyph]?.path" fill="currentColor" />
  </svg>
</template>

<style scoped>
.glyph {
  display: inline-block;
  width: 0.78em;
  height: 0.78em;
  vertical-align: -0.04em;
}
.glyph.round {
  width: 0.95em;
  height: 0.95em;
  margin-inline: 0.04em;
  vertical-align: -0.13em;
}
</style>
