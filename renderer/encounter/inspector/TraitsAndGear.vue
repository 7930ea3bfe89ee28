<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@shared/engine/records'

/** What the GM has written of a character, after the `traits` and the `armor` that the game's sheet holds. */
const { character, traits, armor } = defineProps<{ character: Character; traits: string[]; armor: string }>()

const inOneLine = (...parts: string[]) =>
  parts.flatMap((part) => part.split('\n').filter((line) => line.trim())).join(' · ')

const entries = computed(() =>
  Object.entries({
    Traits: inOneLine(...traits, character.traits),
    Gear: inOneLine(armor, character.gear),
  }).filter(([, words]) => words),
)
</script>

<template>
  <dl v-if="entries.length" class="panel traits-and-gear small">
    <template v-for="[label, words] in entries" :key="label">
      <dt class="label">{{ label }}</dt>
      <dd class="soft two-lines" dir="auto" tabindex="0" :data-explain="words.slice(0, 1_000)">{{ words }}</dd>
    </template>
  </dl>
</template>

<style scoped>
.traits-and-gear {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 3px var(--sp-2);
}
</style>
