<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { listPrepared } from '@shared/api/calls/roster'
import { bringReinforcements } from '@shared/api/commands/prepared'
import { groupWords, stillToCome, type PreparedGroup } from '@shared/roster/prepared-encounter'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'

const { records } = useCampaign()
const notes = computed(() => records.encounter?.notes)
const waiting = shallowRef<PreparedGroup[]>([])

// Asked again only when someone arrives, so that a turn costs nothing here.
watch(
  () => JSON.stringify(records.encounter?.prepared),
  async () => {
    const all = records.encounter?.prepared ? await ask(listPrepared, {}) : []
    const { encounter } = records
    const prepared = all?.find(({ id }) => id === encounter?.prepared?.id)
    waiting.value = prepared && encounter ? stillToCome(prepared, encounter) : []
  },
  { immediate: true },
)
</script>

<template>
  <section v-if="waiting.length || notes" class="fight-brief" aria-label="Reinforcements and notes">
    <template v-if="waiting.length">
      <h2 class="label">Waiting</h2>
      <div class="line">
        <button
          v-for="group in waiting"
          :key="group.id"
          class="btn compact"
          @click="send(bringReinforcements, { groups: [group.id] })"
        >
          <span class="clipped"
            >Bring in <bdi>{{ groupWords(group) }}</bdi></span
          >
        </button>
      </div>
    </template>
    <template v-if="notes">
      <h2 class="label">Notes</h2>
      <p class="small soft" dir="auto">{{ notes }}</p>
    </template>
  </section>
</template>

<style>
.fight-brief {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: var(--sp-2) var(--sp-4);
  padding: var(--sp-3);
  .line {
    flex-wrap: wrap;
  }
  .btn {
    max-width: 100%;
  }
  p {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
}
</style>
