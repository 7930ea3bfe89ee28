<script setup lang="ts">
import { Copy, FolderOpen, History } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'
import type { Reply } from '@shared/api/call'
import { backUpNow, readBackups, restoreBackup, type Backup, type CampaignFileFacts } from '@shared/api/calls/backups'
import { showInFolder } from '@shared/api/calls/desktop'
import { ask, request } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { complain, notify } from '../ui/notices'
import { contentsOf, dateOf, REASONS, sceneOf, sizeOf, timeOf } from './backup-words'
import { saveACopy } from './campaign-files'

const { records } = useCampaign()
const isDesktop = Boolean(window.tourniquet)
const facts = shallowRef<CampaignFileFacts>()
const busy = ref(false)

async function refresh() {
  const reply = await request(readBackups, {})
  if (reply.ok) facts.value = reply.value
}
watch(() => records.revision, refresh, { immediate: true })
useIntervalFn(refresh, 4_000)

// The buttons stay enabled meanwhile, since disabling one would drop the focus.
async function attempt(work: () => Promise<Reply>, done: string) {
  if (busy.value) return
  busy.value = true
  const reply = await work()
  await refresh()
  busy.value = false
  if (reply.ok) notify(done)
  else complain(reply.error)
}

const restore = (backup: Backup) =>
  attempt(
    () => request(restoreBackup, { key: backup.key }),
    `Restored the backup of ${dateOf(backup)}, ${timeOf(backup)}. What it replaced is now a backup too.`,
  )
</script>

<template>
  <div v-if="facts" class="stack campaign-file" :aria-busy="busy">
    <p class="soft">
      Every change is saved at once to <span class="campaign-path">{{ facts.path }}</span>
    </p>
    <div class="line">
      <button class="btn" @click="saveACopy"><Copy />Save a copy…</button>
      <button class="btn" @click="attempt(() => request(backUpNow, {}), 'Backed up.')"><History />Back up now</button>
      <button v-if="isDesktop" class="btn" @click="ask(showInFolder, {})"><FolderOpen />Show in folder</button>
    </div>

    <ul v-if="facts.backups.length" class="backup-list" aria-label="Backups">
      <li v-for="backup in facts.backups" :key="backup.key">
        <div>
          <b>{{ dateOf(backup) }}, {{ timeOf(backup) }}</b>
          <p class="small quiet">{{ REASONS[backup.reason] }} · {{ sizeOf(backup) }}</p>
        </div>
        <div>
          <p class="clipped">{{ sceneOf(backup) }}</p>
          <p class="small quiet clipped" :data-explain="contentsOf(backup)">{{ contentsOf(backup) }}</p>
          <p v-if="backup.path !== facts.path" class="small quiet">Of the file at {{ backup.path }}</p>
        </div>
        <button
          class="btn compact"
          :aria-label="`Restore the backup of ${dateOf(backup)}, ${timeOf(backup)}`"
          :data-explain="backup.mark === facts.mark ? 'It is the same as the campaign is now.' : undefined"
          @click="restore(backup)"
        >
          Restore
        </button>
      </li>
    </ul>
    <p v-else class="quiet">There is no backup yet. The first is made a few seconds after opening.</p>

    <p class="small quiet">
      A backup is made and checked on opening, every half hour of play and on closing, and older ones thin out.
      Restoring one first backs up the present state. They are kept in {{ facts.backupFolder }}
    </p>
  </div>
</template>

<style scoped>
.campaign-file {
  overflow-wrap: anywhere;
  &[aria-busy='true'],
  &[aria-busy='true'] button {
    cursor: progress;
  }
  > .line {
    flex-wrap: wrap;
  }
}
.campaign-path {
  color: var(--text);
}
.backup-list {
  display: grid;
  grid-template-columns: fit-content(200px) minmax(0, 1fr) auto;
  grid-auto-rows: max-content;
  column-gap: var(--sp-4);
  max-height: 296px;
  overflow-y: auto;
  border-block: 1px solid var(--line);
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding: var(--sp-2) var(--sp-1) var(--sp-2) 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
}
</style>
