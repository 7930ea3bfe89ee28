<script setup lang="ts">
import { computed } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import { toned } from '@shared/engine/text/phrase'
import { upkeepOf } from '@shared/journal/upkeep'
import PhraseText from '../ui/PhraseText'
import { useTracker } from './tracker/tracker'

const { lines } = defineProps<{ lines: JournalLine[] }>()
const tracker = useTracker()

/** Past this many lines they go in two columns, and past twice as many the rest are counted. */
const TALLEST = 5

const upkeep = computed(() =>
  upkeepOf(
    lines,
    tracker.order.flatMap((id) => tracker.placedAs(id) ?? []),
  ),
)
const shown = computed(() => {
  const all = upkeep.value.lines
  const fitting = all.slice(0, 2 * TALLEST - 1)
  return all.length > 2 * TALLEST ? [...fitting, toned('quiet', `and ${all.length - fitting.length} more`)] : all
})
const rows = computed(() => (shown.value.length > TALLEST ? Math.ceil(shown.value.length / 2) : shown.value.length))
</script>

<template>
  <span class="upkeep-summary">
    <PhraseText class="two-lines headline" :of="upkeep.headline" />
    <span v-if="rows" class="upkeep-lines" :style="{ '--rows': rows }">
      <PhraseText v-for="(words, i) in shown" :key="i" class="clipped" :of="words" />
    </span>
  </span>
</template>

<style scoped>
.upkeep-summary {
  display: flex;
  align-items: start;
  gap: var(--sp-4);
  min-width: 0;
  padding-block: 5px;
  line-height: 17px;
}
.headline:not(:only-child) {
  flex: none;
  max-width: 12em;
}
.upkeep-lines {
  display: grid;
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), auto);
  grid-auto-columns: minmax(0, max-content);
  column-gap: var(--sp-5);
  padding-left: var(--sp-4);
  border-left: 1px solid var(--line-2);
  color: var(--text-2);
}
</style>
