<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import { plain } from '@shared/engine/text/phrase'
import JournalEntry from '../journal/JournalEntry.vue'
import { useLineChanges } from '../journal/line-changes'
import AppMenu from '../ui/AppMenu.vue'

/** One line of the latest result, with the ways to amend it. */
const { line } = defineProps<{ line: JournalLine }>()
const { rollChanges } = useLineChanges()
const changes = computed(() => rollChanges(line))
</script>

<template>
  <div class="result-line">
    <JournalEntry :line />
    <AppMenu v-if="changes.length" label="Amend" :items="() => changes">
      <button class="btn compact" :aria-label="`Amend: ${plain(line.text)}`"><Dices />Amend</button>
    </AppMenu>
  </div>
</template>

<style scoped>
.result-line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  column-gap: var(--sp-3);
}
</style>
