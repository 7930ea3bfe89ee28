<script setup lang="ts">
import { History, LifeBuoy, TriangleAlert } from '@lucide/vue'
import { computedAsync, useTimeoutPoll } from '@vueuse/core'
import { computed, ref } from 'vue'
import { acceptRescue, readRescue, readSalvage } from '@shared/api/calls/backups'
import { checkFile, closeCampaign, retryOpening } from '@shared/api/calls/campaigns'
import { ask, request } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { notify } from '../ui/notices'
import { contentsOf, dateOf, sceneOf, timeOf } from './backup-words'

const store = useCampaign()
/** Both are shown together, so that no button moves under the pointer. */
const offers = computedAsync(async () =>
  store.problem ? { backup: await ask(readRescue, {}), salvage: await ask(readSalvage, {}) } : undefined,
)
const backup = computed(() => offers.value?.backup)
const salvage = computed(() => offers.value?.salvage)
const restoring = ref(false)

// A sync tool may still be writing the file.
useTimeoutPoll(async () => void (store.problem && !restoring.value && (await request(checkFile, {}))), 5_000)

async function restore(from: 'backup' | 'salvage') {
  restoring.value = true
  const outcome = await ask(acceptRescue, { from })
  restoring.value = false
  if (outcome) notify(outcome)
}
</script>

<template>
  <section v-if="store.problem" class="opening-problem" role="alert">
    <TriangleAlert />
    <div class="stack">
      <h2>{{ store.problem }}</h2>
      <p v-if="salvage" class="soft">
        Everything in it but its undo history can still be read.
        <span class="small quiet">{{ sceneOf(salvage) }} · {{ contentsOf(salvage) }}</span>
      </p>
      <p v-if="backup" class="soft">
        The latest good backup of
        <b
          ><bdi>{{ backup.name }}</bdi></b
        >
        is from <b>{{ dateOf(backup) }}, {{ timeOf(backup) }}</b
        >.
        <span class="small quiet">{{ sceneOf(backup) }} · {{ contentsOf(backup) }}</span>
      </p>
      <p v-else-if="backup === null" class="soft">This computer has no backup of it.</p>
      <div class="line">
        <button v-if="salvage" class="btn primary" :disabled="restoring" @click="restore('salvage')">
          <LifeBuoy />Carry on without the undo history
        </button>
        <button
          v-if="backup"
          class="btn"
          :class="{ primary: !salvage }"
          :disabled="restoring"
          @click="restore('backup')"
        >
          <History />Restore that backup
        </button>
        <button class="btn" :disabled="restoring" @click="ask(retryOpening, {})">Try again</button>
        <button class="btn ghost" :disabled="restoring" @click="ask(closeCampaign, {})">Leave it</button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.opening-problem {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--sp-3);
  padding: var(--sp-4) var(--sp-5);
  border-radius: var(--r-card);
  background: var(--surface-2);
  box-shadow: inset 0 0 0 1px var(--line-3);
  overflow-wrap: anywhere;
  > svg.lucide {
    width: 20px;
    height: 20px;
  }
  h2 {
    font-size: var(--fs-md);
    font-weight: var(--fw-strong);
  }
  .line {
    flex-wrap: wrap;
  }
  .small {
    display: block;
  }
}
</style>
