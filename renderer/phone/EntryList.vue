<script setup lang="ts">
import type { Entry } from '@shared/players/phone-rules'
import PhraseText from '../ui/PhraseText'

defineProps<{ title: string; entries: Entry[] }>()
</script>

<template>
  <section v-if="entries.length" class="entry-list" :aria-label="title">
    <h2 class="label">{{ title }}</h2>
    <ul>
      <li v-for="(entry, i) in entries" :key="i">
        <p class="line">
          <span v-if="entry.mark" class="seg" :class="entry.mark.kind"
            ><b>{{ entry.mark.value }}</b></span
          >
          <PhraseText class="entry-title" :of="entry.title" />
          <PhraseText v-if="entry.value" class="entry-value" :of="entry.value" />
        </p>
        <PhraseText v-if="entry.detail" class="entry-detail" dir="auto" :of="entry.detail" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.entry-list {
  li {
    padding-block: 9px;
    border-bottom: 1px solid var(--line);
    &:last-child {
      padding-bottom: 0;
      border: 0;
    }
  }
  .seg {
    min-width: 36px;
    height: 24px;
  }
  .entry-title {
    flex: 1;
    font-weight: var(--fw-medium);
  }
  .entry-value {
    max-width: 55%;
    text-align: right;
  }
  .entry-value,
  .entry-detail {
    display: block;
    font-size: var(--fs-md);
    color: var(--text-2);
    white-space: pre-line;
  }
}
</style>
