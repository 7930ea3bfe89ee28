<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { notice } from './notices'

// News of something done gives way as soon as the GM goes on, since it covers part of the screen.
useEventListener('pointerdown', () => notice.value?.problem === false && (notice.value = null))
</script>

<template>
  <div class="notice-bar" role="alert" aria-live="assertive">
    <p v-if="notice" class="floating line">
      <component :is="notice.problem ? TriangleAlert : Check" />{{ notice.message }}
    </p>
  </div>
</template>

<style scoped>
.notice-bar {
  position: fixed;
  z-index: 60;
  top: 60px;
  left: 0;
  right: 0;
  display: grid;
  justify-items: center;
  pointer-events: none;
  /* Under a screen's own banners, whose buttons may be the way to mend what the notice says. An anchor slows every layout. */
  &:not(:empty) {
    top: calc(anchor(--banner bottom, var(--top-h)) + var(--sp-2));
  }
  p {
    max-width: min(640px, 90vw);
    padding: 9px 14px;
    font-size: var(--fs-md);
    overflow-wrap: anywhere;
    background: var(--surface-3);
    box-shadow:
      0 0 0 1px var(--line-3),
      var(--shadow-lift);
  }
}
</style>
