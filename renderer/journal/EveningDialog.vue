<script setup lang="ts">
import { ClipboardCopy } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { readChapters, readJournal } from '@shared/api/calls/journal'
import { clockText } from '@shared/engine/clock'
import { plain } from '@shared/engine/text/phrase'
import { keysOf } from '../actions/common-keys'
import { withKey } from '../actions/keys'
import { ask } from '../campaign/client'
import { useCampaign, worldOf } from '../campaign/store'
import { useGameView } from '../games'
import AppDialog from '../ui/AppDialog.vue'
import PhraseText from '../ui/PhraseText'
import { copyRecapOf } from './copy-recap'
import { latestCommandId } from '@shared/api/page-records'

const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const view = useGameView()
const { records } = store

const party = computed(() => worldOf(store.rules).party())
const fight = computed(() => {
  const { encounter, characters } = records
  const holder = characters.get(encounter?.turn ?? 0)
  return encounter && `${encounter.name} is in round ${encounter.round}${holder ? `, on ${holder.name}’s turn` : ''}.`
})
const opening = latestCommandId(records)
const lastLines = records.feed.filter((one) => one.commandId < opening && one.kind !== 'note').slice(-4)

const note = computedAsync(async () => (await ask(readJournal, { kind: 'note', count: 1 }))?.lines[0])
const lastEvening = computedAsync(async () => {
  const found = await ask(readChapters, { count: 200 })
  return found?.chapters.filter(({ kind }) => kind === 'evening')[1]
})
</script>

<template>
  <AppDialog :title="`Game session ${store.campaign.evening}`" :width="720" @close="emit('close')">
    <template #subtitle>
      <p class="soft">{{ clockText(store.campaign.minute, store.campaign.firstDate) }}</p>
    </template>
    <div class="evening-summary">
      <section class="stack">
        <h3 class="label">Your last note</h3>
        <blockquote v-if="note" dir="auto">{{ plain(note.text) }}</blockquote>
        <p v-else class="quiet">
          {{ withKey('None yet. Write a note', keysOf('journal.note')) }} before you stop, and it will be here next
          time.
        </p>
        <h3 class="label">Where you stopped</h3>
        <p v-if="fight">{{ fight }}</p>
        <p v-for="{ id, name, round } in store.campaign.paused" :key="id">{{ name }} is paused in round {{ round }}.</p>
        <ul class="soft">
          <li v-for="line in lastLines" :key="line.id"><PhraseText :of="line.text" /></li>
          <li v-if="!lastLines.length">At the very beginning.</li>
        </ul>
      </section>
      <section v-if="party.length" class="stack">
        <h3 class="label">The party</h3>
        <div v-for="character in party" :key="character.id" class="line">
          <div class="clipped">
            <p class="serif clipped">
              <bdi>{{ character.name }}</bdi>
            </p>
            <p class="small quiet clipped">{{ view.rowNote(character).text }}</p>
          </div>
          <span class="push"><component :is="view.Vitals" :character /></span>
        </div>
      </section>
    </div>
    <template #footer>
      <button v-if="lastEvening" class="btn" @click="copyRecapOf(lastEvening)">
        <ClipboardCopy />Copy the last session’s recap
      </button>
      <button class="btn primary push" autofocus @click="emit('close')">Play<kbd>Enter</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.evening-summary {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: var(--sp-8);
  overflow-wrap: anywhere;
  blockquote {
    padding-left: var(--sp-3);
    border-left: 3px solid var(--accent);
    font-size: var(--fs-lg);
    white-space: pre-line;
  }
  h3:not(:first-child) {
    margin-top: var(--sp-3);
  }
  li {
    line-height: 1.7;
  }
  .serif {
    font-size: var(--fs-lg);
  }
}
</style>
