<script setup lang="ts">
import { ScrollText, Sunset, Swords } from '@lucide/vue'
import { ref, watch } from 'vue'
import { readChapters } from '@shared/api/calls/journal'
import { dateText } from '@shared/engine/clock'
import type { Id } from '@shared/engine/records'
import { useActions } from '../actions/actions'
import { useLiveAnswer } from '../campaign/live-answer'
import { useCampaign } from '../campaign/store'
import { copyRecapOf } from './copy-recap'
import { useJournalDialogs } from './journal-dialogs'

const PAGE = 40
const chosen = defineModel<Id | null>({ required: true })
const store = useCampaign()
const dialogs = useJournalDialogs()
const count = ref(PAGE)

const { answer: found } = useLiveAnswer(readChapters, () => ({ count: count.value }))
const isChosen = ({ id }: { id: Id }) => id === chosen.value

// Undo can take away the chapter that is being read.
watch(found, (now) => now && !now.chapters.some(isChosen) && (chosen.value = null))

useActions(() =>
  (found.value?.chapters ?? []).slice(0, PAGE).map((chapter) => ({
    id: `journal.recap.${chapter.id}`,
    label: `Copy the recap of ${chapter.title}`,
    group: 'Recaps',
    run: () => copyRecapOf(chapter),
  })),
)
</script>

<template>
  <section class="panel chapter-list">
    <h2 class="label">Sessions and fights</h2>
    <p v-if="found && !found.chapters.length" class="quiet">
      Each game session and each fight is listed here, with its recap.
    </p>
    <ul>
      <li v-for="chapter in found?.chapters" :key="chapter.id" class="line" :data-kind="chapter.kind">
        <button class="offer" :aria-pressed="isChosen(chapter)" @click="chosen = isChosen(chapter) ? null : chapter.id">
          <component :is="chapter.kind === 'evening' ? Sunset : Swords" />
          <bdi class="clipped">{{ chapter.title }}</bdi>
          <span class="push small quiet">{{ dateText(chapter.minute, store.campaign.firstDate) }}</span>
        </button>
        <button
          class="btn ghost icon compact"
          :aria-label="`Recap of ${chapter.title}`"
          data-explain="Its recap, to copy or print"
          @click="dialogs.open = { kind: 'recap', chapter: chapter.id }"
        >
          <ScrollText />
        </button>
      </li>
    </ul>
    <button v-if="found?.more" class="btn compact" @click="count += PAGE">Earlier</button>
  </section>
</template>

<style scoped>
.chapter-list {
  padding-bottom: var(--sp-4);
  overflow-y: auto;
  li {
    gap: var(--sp-1);
    margin-block: 3px;
  }
  .offer {
    min-width: 0;
    min-height: 32px;
    margin: 0;
  }
  .offer[aria-pressed='true'] {
    background: var(--surface-3);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  li[data-kind='evening'] bdi {
    font-weight: var(--fw-strong);
  }
}
</style>
