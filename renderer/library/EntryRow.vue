<script setup lang="ts">
import { X } from '@lucide/vue'
import PhraseText from '../ui/PhraseText'

/** An item or a library entry in a list. A click on it opens its form. The slot goes before the button that removes it. */
defineProps<{ name: string; words: string }>()
defineEmits<{ open: []; remove: [] }>()
</script>

<template>
  <li class="line entry-row">
    <button type="button" class="about" :aria-label="`Edit ${name}`" @click="$emit('open')">
      <b class="clipped" dir="auto">{{ name }}</b>
      <PhraseText class="small soft two-lines" :of="words" />
    </button>
    <slot />
    <button type="button" class="btn ghost icon compact" :aria-label="`Remove ${name}`" @click="$emit('remove')">
      <X />
    </button>
  </li>
</template>

<style scoped>
.entry-row {
  gap: var(--sp-1);
  padding-right: 6px;
  content-visibility: auto;
  contain-intrinsic-block-size: auto 52px;
  border-radius: var(--r-row);
  background: var(--surface-2);
  &:has(> .about:hover) {
    background: var(--surface-3);
  }
}
.about {
  flex: 1;
  min-width: 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 7px var(--sp-3);
  border-radius: var(--r-row);
  outline-offset: -2px;
}
</style>
