<script setup lang="ts">
import { FileX, Hourglass, Unplug } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { getCurrentInstance, ref } from 'vue'
import { checkFile } from '@shared/api/calls/campaigns'
import { useActions, type Action } from '../actions/actions'
import { lazyDialog } from '../actions/lazy-dialog'
import { pageEvents, request } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { anyUnsent } from '../campaign/unsent'
import { allWritten, stalled } from '../campaign/write-queue'
import { notify } from '../ui/notices'
import { openCampaign, saveACopy } from './campaign-files'
import { catchUnexpectedErrors } from './unexpected-errors'

const AboutDialog = lazyDialog(() => import('./AboutDialog.vue'))
const BackupsDialog = lazyDialog(() => import('./BackupsDialog.vue'))

const store = useCampaign()
const dialog = ref<'about' | 'backups' | null>(null)
const outOfReach = ref<string | null>(null)

const app = getCurrentInstance()?.appContext.app
if (app) catchUnexpectedErrors(app)

pageEvents.on((event) => {
  if (event.type === 'outOfReach') outOfReach.value = event.reason
  if (event.type === 'lost') outOfReach.value = null
  if (event.type === 'closed' && dialog.value === 'backups') dialog.value = null
})

const check = () => request(checkFile, {})
useEventListener('focus', check)

async function sayWhatIsSaved() {
  await allWritten()
  if (!(await check()).ok || outOfReach.value) return
  notify(
    anyUnsent()
      ? 'Every finished change is on disk. Some unfinished typing is only kept in the field where you left it.'
      : 'Saved already: every change goes straight to disk.',
  )
}

const group = 'Campaign'
const whileOpen: Action[] = [
  {
    id: 'campaign.save',
    label: 'Is it saved?',
    group: 'Help',
    keys: ['Mod+S'],
    run: sayWhatIsSaved,
  },
  { id: 'campaign.copy', label: 'Save a copy…', group, run: saveACopy },
  { id: 'campaign.backups', label: 'Backups…', group, run: () => (dialog.value = 'backups') },
]
useActions(() => [
  { id: 'campaign.open', label: 'Open a campaign…', group, keys: ['Mod+O'], run: openCampaign },
  ...(store.status === 'open' ? whileOpen : []),
  { id: 'about', label: 'About Tourniquet', group, section: 'about', run: () => (dialog.value = 'about') },
])
</script>

<template>
  <div v-if="store.lost" class="safety-banner floating line" role="alert">
    <Unplug />
    <p v-if="store.status === 'connecting'">
      <b>This page cannot reach Tourniquet.</b> Start it, and open the whole address that it prints.
    </p>
    <p v-else>
      <b>Tourniquet is not answering.</b> Start it again, and this page will reconnect. Until then nothing can be saved,
      and what you type is kept on this page.
    </p>
  </div>
  <div v-else-if="outOfReach" class="safety-banner floating line" role="alert">
    <FileX />
    <p><b>Changes cannot be saved.</b> {{ outOfReach }}</p>
    <button class="btn" @click="saveACopy">Save a copy</button>
    <button class="btn primary" @click="check">Look again</button>
  </div>
  <div v-else-if="stalled" class="safety-banner floating line" role="status">
    <Hourglass />
    <p><b>Saving…</b> Your last action is on its way. It will be done once: there is no need to repeat it.</p>
  </div>
  <AboutDialog v-if="dialog === 'about'" @close="dialog = null" />
  <BackupsDialog v-if="dialog === 'backups'" @close="dialog = null" />
</template>

<style scoped>
.safety-banner.floating {
  position: fixed;
  z-index: 55;
  inset: auto 0 var(--sp-5);
  width: fit-content;
  max-width: min(820px, 92vw);
  margin: auto;
  padding: var(--sp-3) var(--sp-4);
  gap: var(--sp-3);
  font-size: var(--fs-md);
  overflow-wrap: anywhere;
  pointer-events: auto;
  background: var(--surface-3);
  box-shadow:
    0 0 0 1.5px var(--accent),
    var(--shadow-modal);
  > svg.lucide {
    width: 20px;
    height: 20px;
  }
}
</style>
