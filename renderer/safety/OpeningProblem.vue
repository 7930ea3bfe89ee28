<script setup lang="ts">
import { History, TriangleAlert } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { ref } from 'vue'
import { acceptRescue, readRescue } from '@shared/api/calls/backups'
import { closeCampaign, retryOpening } from '@shared/api/calls/campaigns'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { notify } from '../ui/notices'
import { contentsOf, dateOf, sceneOf, timeOf } from './backup-words'

const store = useCampaign()
const backup = computedAsync(() => (store.problem ? ask(readRescue, {}) : undefined))
const restoring = ref(false)

async function restore() {
  restoring.value = true
  const outcome = await ask(acceptRescue, {})
  restoring.value = false
  if (outcome) notify(outcome)
}
</script>

<template>
  <section v-if="store.problem" class="opening-problem" role="alert">
    <TriangleAlert />
    <div class="stack">
      <h2>{{ store.problem }}</h2>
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
        <button v-if="backup" class="btn primary" :disabled="restoring" @click="restore">
          <History />Restore that backup
        </button>
        <button class="btn" :disabled="restoring" @click="ask(retryOpening, {})">Try again</button>
        <button class="btn ghost" :disabled="restoring" @click="ask(closeCampaign, {})">Leave it</button>
      </div>
    </div>
  </section>
</template>

<style>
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
  .small {
    display: block;
  }
}
</style>
