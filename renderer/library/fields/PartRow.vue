<script setup lang="ts">
import { X } from '@lucide/vue'

/** One part of an action or an effect: what it is, its fields, and a button that takes it out. */
defineProps<{ label: string; what: string }>()
defineEmits<{ remove: [] }>()
</script>

<template>
  <div class="part-row" role="group" :aria-label="what">
    <b>{{ label }}</b>
    <div class="line"><slot /></div>
    <button type="button" class="btn ghost icon" :aria-label="`Remove ${what.toLowerCase()}`" @click="$emit('remove')">
      <X />
    </button>
  </div>
</template>

<style scoped>
.part-row {
  display: grid;
  grid-template-columns: 44px minmax(0, 1fr) auto;
  gap: var(--sp-1);
  align-items: start;
  padding: 6px 4px 6px var(--sp-3);
  border-radius: var(--r-row);
  background: var(--surface-2);
  > b {
    line-height: var(--control-h);
  }
  > .line {
    flex-wrap: wrap;
  }
}
</style>
