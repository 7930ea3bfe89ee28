<script setup lang="ts">
import { listPrepared } from '@shared/api/calls/roster'
import type { Id } from '@shared/engine/records'
import { lineUpWords } from '@shared/engine/records/prepared-encounter'
import { useLiveAnswer } from '../../campaign/live-answer'
import RowWords from '../RowWords.vue'

/** Each prepared fight with the button that starts it, or nothing if there are none. */
defineEmits<{ start: [Id] }>()
const { answer: fights } = useLiveAnswer(listPrepared, {})
</script>

<template>
  <section v-if="fights?.length" class="prepared-list">
    <h2 class="label">Prepared fights</h2>
    <ul>
      <li v-for="fight in fights" :key="fight.id" class="line" :data-explain="fight.notes.slice(0, 400) || undefined">
        <RowWords :name="fight.name" :note="lineUpWords(fight)" />
        <button class="btn compact" :aria-label="`Start ${fight.name}`" @click="$emit('start', fight.id)">Start</button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.prepared-list {
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(270px, 100%), 1fr));
    gap: 6px;
    margin-top: 6px;
  }
  li {
    padding: 7px var(--sp-3);
    border-radius: var(--r-row);
    background: var(--surface-2);
  }
}
</style>
