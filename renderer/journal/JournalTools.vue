<script setup lang="ts">
import { onUnmounted } from 'vue'
import { startEvening } from '@shared/api/commands/campaign'
import { useActions } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { lazyDialog } from '../actions/lazy-dialog'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { useGameView } from '../games'
import { useJournalDialogs } from './journal-dialogs'

const EveningDialog = lazyDialog(() => import('./EveningDialog.vue'))
const HitDialog = lazyDialog(() => import('./HitDialog.vue'))
const NoteDialog = lazyDialog(() => import('./NoteDialog.vue'))
const RecapDialog = lazyDialog(() => import('./RecapDialog.vue'))
const RewardsDialog = lazyDialog(() => import('./RewardsDialog.vue'))
const store = useCampaign()
const refilled = useGameView().refilledEachSession
const dialogs = useJournalDialogs()
const close = () => (dialogs.open = null)
onUnmounted(close)

async function beginEvening() {
  if (await send(startEvening, {})) dialogs.open = { kind: 'evening' }
}

useActions(() => {
  const hit = store.records.feed.findLast(dialogs.canChange)
  return [
    {
      id: 'evening.start',
      label: 'Start a game session',
      explain: `It starts a new chapter of the journal${refilled ? `, and refills ${refilled}` : ''}.`,
      group: 'Campaign',
      section: 'evening',
      run: beginEvening,
    },
    {
      id: 'evening.recap',
      label: 'End the game session: recap…',
      explain: 'Where everyone stands and what happened, to copy or print, and rewards',
      group: 'Campaign',
      section: 'evening',
      run: () => (dialogs.open = { kind: 'recap', chapter: null }),
    },
    {
      id: 'rewards.give',
      label: 'Give rewards…',
      explain: 'Hand out experience (XP), money, items or loot',
      group: 'Campaign',
      section: 'evening',
      run: () => (dialogs.open = { kind: 'rewards' }),
    },
    {
      id: 'journal.note',
      label: 'Write a note…',
      group: 'Journal',
      keys: keysOf('journal.note'),
      run: () => (dialogs.open = { kind: 'note' }),
    },
    {
      id: 'journal.lastHit',
      label: 'Change the last hit…',
      group: 'Journal',
      keys: keysOf('journal.lastHit'),
      disabled: !hit,
      run: () => hit && (dialogs.open = { kind: 'hit', line: hit }),
    },
  ]
})
</script>

<template>
  <HitDialog v-if="dialogs.open?.kind === 'hit'" :line="dialogs.open.line" @close="close" />
  <NoteDialog v-else-if="dialogs.open?.kind === 'note'" :line="dialogs.open.line" @close="close" />
  <RecapDialog v-else-if="dialogs.open?.kind === 'recap'" :chapter="dialogs.open.chapter" @close="close" />
  <RewardsDialog v-else-if="dialogs.open?.kind === 'rewards'" @close="close" />
  <EveningDialog v-else-if="dialogs.open?.kind === 'evening'" @close="close" />
</template>
