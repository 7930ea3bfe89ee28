<script setup lang="ts">
import { Gift, NotebookPen, Redo2, ScrollText, Sunset } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Id } from '@shared/engine/records'
import { compareText } from '@shared/engine/text/typed-text'
import { runAction, useActions } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import ShortcutKey from '../actions/ShortcutKey.vue'
import { useCampaign } from '../campaign/store'
import { redoAll } from '../campaign/writes'
import { usePrintable } from '../files/file-dialogs'
import ScreenFrame from '../frame/ScreenFrame.vue'
import ChapterList from './ChapterList.vue'
import { noFilters, useJournalPages } from './journal-pages'
import { rowsOf } from './journal-rows'
import JournalList from './JournalList.vue'
import { KINDS } from './kinds'

const store = useCampaign()
const search = useTemplateRef('search')
const { filters, routine, searching, page, answeredQuery, loadEarlier } = useJournalPages()

usePrintable(() => ({ kind: 'recap', chapter: filters.chapter }))

const rows = computed(() => (page.value ? rowsOf(page.value, store.campaign.firstDate) : []))
const filtered = computed(() => Object.values(filters).some(Boolean))
const clear = () => Object.assign(filters, noFilters())

/** Those at the table, and everyone whom a line has named since the screen was opened. */
const met = new Map<Id, string>()
const people = computed(() => {
  for (const [id, name] of Object.entries(page.value?.characters ?? {})) met.set(Number(id), name)
  for (const { id, name } of store.records.characters.values()) met.set(id, name)
  return [...met].sort(([, a], [, b]) => compareText(a, b))
})

useActions(() => [
  { id: 'journal.redoAll', label: 'Redo everything', group: 'Journal', disabled: !store.records.redo, run: redoAll },
  {
    id: 'journal.search',
    label: 'Search the journal',
    group: 'Journal',
    keys: keysOf('journal.search'),
    run: () => search.value?.select(),
  },
  {
    id: 'journal.clear',
    label: 'Show every line',
    group: 'Journal',
    keys: ['Escape'],
    disabled: !filtered.value,
    run: clear,
  },
])
</script>

<template>
  <ScreenFrame title="Journal" aside-label="Contents">
    <template #actions>
      <button class="btn" aria-label="Give rewards" @click="runAction('rewards.give')">
        <Gift /><span class="wide-only">Give rewards</span>
      </button>
      <button class="btn" aria-label="Recap" @click="runAction('evening.recap')">
        <ScrollText /><span class="wide-only">Recap</span>
      </button>
      <button class="btn primary" @click="runAction('evening.start')"><Sunset />Start a game session</button>
    </template>
    <div class="line journal-filters" role="search">
      <input
        ref="search"
        v-model="filters.search"
        class="input"
        dir="auto"
        maxlength="200"
        aria-label="Search the journal"
        placeholder="Search the journal"
        data-lets-through="ArrowUp ArrowDown Escape"
      />
      <select v-model="filters.who" class="input" aria-label="Character">
        <option :value="null">Everyone</option>
        <option v-for="[id, name] in people" :key="id" :value="id">{{ name }}</option>
      </select>
      <select v-model="filters.kind" class="input" aria-label="Kind of line">
        <option :value="null">Every kind</option>
        <option v-for="({ label }, kind) in KINDS" :key="kind" :value="kind">{{ label }}</option>
      </select>
      <label v-if="!searching" class="tick" data-explain="Turns, upkeep rolls and edits"
        ><input v-model="routine" type="checkbox" />Show turns and upkeep</label
      >
      <button v-if="filtered" class="btn ghost" @click="clear">Clear</button>
      <button class="btn push" @click="runAction('journal.note')">
        <NotebookPen />Note<ShortcutKey :keys="keysOf('journal.note')" />
      </button>
    </div>
    <JournalList v-if="rows.length" :key="answeredQuery" :rows @earlier="loadEarlier" />
    <div v-else-if="page" class="empty-state journal-empty">
      <h2 class="serif">{{ filtered ? 'No line matches' : 'Nothing has happened yet' }}</h2>
      <p>
        {{ filtered ? 'Try fewer words, or the start of one.' : 'Every roll, hit and day of rest is written here.' }}
      </p>
      <button v-if="filtered" class="btn" @click="clear">Show every line</button>
      <button v-else class="btn" @click="runAction('journal.note')">Write the first note</button>
    </div>
    <p v-if="store.records.redo" class="line soft journal-undone">
      <span class="clipped">What came next has been undone, from “{{ store.records.redo }}” on.</span>
      <button class="btn compact push" @click="redoAll"><Redo2 />Redo everything</button>
    </p>
    <template #aside><ChapterList v-model="filters.chapter" /></template>
  </ScreenFrame>
</template>

<style scoped>
.journal-filters {
  flex: none;
  padding: 10px var(--sp-5);
  border-bottom: 1px solid var(--line);
  > input {
    flex: 0 8 320px;
    min-width: 110px;
  }
  @media (min-width: 1100px) {
    .tick {
      white-space: nowrap;
    }
  }
  select {
    flex: 0 1 150px;
    text-overflow: ellipsis;
  }
}
.journal-undone {
  flex: none;
  padding: var(--sp-2) var(--sp-5);
  border-top: 1px solid var(--line);
  background: var(--surface-1);
}
.journal-empty {
  flex: 1;
}
</style>
