<script setup lang="ts">
import type { SomeLines } from '@shared/api/calls/roster'
import type { JournalLine } from '@shared/engine/journal'
import JournalEntry from '../journal/JournalEntry.vue'

/** Journal lines under headings, such as their days or their rounds. */
defineProps<{ some: SomeLines; heading: (line: JournalLine) => string; margin?: (line: JournalLine) => string }>()
defineEmits<{ more: [] }>()
</script>

<template>
  <div class="stack line-sections">
    <section v-for="[title, lines] in Map.groupBy(some.lines, heading)" :key="title">
      <h2 class="label">{{ title }}</h2>
      <ol>
        <li v-for="line in lines" :key="line.id">
          <span v-if="margin" class="quiet">{{ margin(line) }}</span>
          <JournalEntry :line />
        </li>
      </ol>
    </section>
    <p v-if="some.more"><button class="btn" @click="$emit('more')">Show more</button></p>
  </div>
</template>

<style scoped>
.line-sections {
  h2 {
    padding-bottom: var(--sp-1);
    border-bottom: 1px solid var(--line);
  }
  li {
    display: flex;
    gap: var(--sp-3);
    padding-top: 6px;
  }
}
</style>
