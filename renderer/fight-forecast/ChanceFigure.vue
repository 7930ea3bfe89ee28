<script setup lang="ts">
import { computed } from 'vue'
import { chanceWords } from '@shared/fight-forecast/words'

/** "under 0.1%", with its word set small. */
const { chance, runs } = defineProps<{ chance: number; runs: number }>()
const parts = computed(() =>
  chanceWords(chance, runs)
    .split(/(?<= )/)
    .reverse(),
)
</script>

<template>
  <span class="chance-figure"
    ><small v-if="parts[1]">{{ parts[1] }}</small
    >{{ parts[0] }}</span
  >
</template>

<style scoped>
.chance-figure {
  white-space: nowrap;
  > small {
    font-size: var(--fs-xs);
    font-weight: var(--fw-regular);
  }
}
</style>
