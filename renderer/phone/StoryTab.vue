<script setup lang="ts">
import type { PhoneView } from '@shared/players/phone-view'
import PhraseText from '../ui/PhraseText'

defineProps<{ view: PhoneView }>()
</script>

<template>
  <div>
    <h1 class="serif phone-title">{{ view.turn ? 'Just now' : 'The story so far' }}</h1>
    <p class="soft">{{ view.clock }}</p>
  </div>
  <ol v-if="view.recap.length" class="recap" :class="{ 'newest-first': view.turn }">
    <li v-for="({ text, heading }, i) in view.recap" :key="i" :class="{ label: heading }"><PhraseText :of="text" /></li>
  </ol>
  <p v-else class="phone-empty">There is nothing to tell yet.</p>
</template>

<style scoped>
.recap {
  display: flex;
  flex-direction: column;
  margin-top: calc(-1 * var(--sp-2));
  li {
    padding-block: var(--sp-2);
    border-top: 1px solid var(--line);
    white-space: pre-line;
  }
  .label {
    padding-top: var(--sp-4);
    border: 0;
  }
  &.newest-first {
    flex-direction: column-reverse;
  }
}
</style>
