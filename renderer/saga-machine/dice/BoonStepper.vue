<script setup lang="ts">
import { LIMITS } from '@shared/engine/records/limits'
import { counted } from '@shared/engine/text/phrase'
import GlyphMark from '../../ui/GlyphMark.vue'

const boons = defineModel<number>({ required: true })
</script>

<template>
  <span class="boon-stepper" role="group" aria-label="Boons and banes" data-repeats>
    <button
      type="button"
      class="btn compact icon"
      aria-label="Add a bane"
      :disabled="boons <= -LIMITS.dice"
      @click="boons--"
    >
      <GlyphMark glyph="⊖" />
    </button>
    <output class="small" :class="{ quiet: !boons }">{{
      boons ? counted(Math.abs(boons), boons > 0 ? 'boon' : 'bane') : 'Even'
    }}</output>
    <button
      type="button"
      class="btn compact icon"
      aria-label="Add a boon"
      :disabled="boons >= LIMITS.dice"
      @click="boons++"
    >
      <GlyphMark glyph="⊕" />
    </button>
  </span>
</template>

<style scoped>
.boon-stepper {
  display: inline-flex;
  flex: none;
  align-items: center;
  .btn.compact {
    font-size: var(--fs-lg);
  }
  output {
    min-width: 60px;
    text-align: center;
  }
}
</style>
