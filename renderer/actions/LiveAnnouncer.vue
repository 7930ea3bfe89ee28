<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import { shallowRef } from 'vue'
import { plain } from '@shared/engine/text/phrase'
import { useCampaign } from '../campaign/store'

const MOST_LINES = 8
const { records } = useCampaign()
const said = shallowRef({ revision: 0, words: '' })

const now = () => {
  const { feed, undo, encounter } = records
  return { feed, undo, turn: encounter?.turn, round: encounter?.round }
}
let before = now()

function news(): string[] {
  const after = now()
  // After an Undo, older lines come back into the feed. They are not news.
  const oldest = before.feed[0]?.id ?? 0
  const lines = after.feed.filter((line) => line.id >= oldest && !before.feed.includes(line))
  const undone = !lines.length && records.redo !== null && records.redo === before.undo
  const holder = records.characters.get(after.turn ?? 0)
  const turnPassed = after.turn !== before.turn || after.round !== before.round
  before = after
  return [
    ...(undone ? [`Undone: ${records.redo}`] : []),
    ...lines.slice(0, MOST_LINES).map(({ text }) => plain(text)),
    ...(lines.length > MOST_LINES ? [`${lines.length - MOST_LINES} more in the journal`] : []),
    ...(holder && turnPassed ? [`${holder.name}’s turn`] : []),
  ]
}

// It speaks after the screen has been drawn, and so never holds that up.
watchDebounced(
  () => records.revision,
  (revision) => {
    const words = news().join('. ')
    if (words) said.value = { revision, words }
  },
  { debounce: 80 },
)
</script>

<template>
  <div class="unseen announcer" aria-live="polite">
    <p v-if="said.words" :key="said.revision">{{ said.words }}.</p>
  </div>
</template>

<style scoped>
.announcer {
  top: 0;
  contain: strict;
}
</style>
