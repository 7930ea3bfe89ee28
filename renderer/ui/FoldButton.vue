<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

/** The title of a panel that folds. */
const open = defineModel<boolean>({ required: true })
</script>

<template>
  <button type="button" class="fold-button" :aria-expanded="open" @click="open = !open">
    <slot /><ChevronRight />
  </button>
</template>

<style scoped>
.label > .fold-button {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  min-height: 24px;
  margin-block: -4px;
  font-weight: inherit;
  letter-spacing: inherit;
  text-transform: inherit;
  white-space: nowrap;
  &:hover {
    color: var(--text);
  }
  svg.lucide {
    width: 13px;
    height: 13px;
    transition: rotate var(--t-fast) var(--ease);
  }
  &[aria-expanded='true'] svg {
    rotate: 90deg;
  }
}
</style>
