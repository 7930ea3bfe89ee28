<script setup lang="ts">
import { computed } from 'vue'
import { bringReinforcements } from '@shared/api/commands/prepared'
import { groupWords } from '@shared/engine/records/prepared-encounter'
import { useActions } from '../actions/actions'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { useReinforcements } from './reinforcements'

const { records } = useCampaign()
const notes = computed(() => records.encounter?.notes)
const waiting = useReinforcements()

const bring = ({ id }: { id: number }) => send(bringReinforcements, { groups: [id] })

useActions(() =>
  waiting.value.map((group) => ({
    id: `reinforce.${group.id}`,
    label: `Bring in ${groupWords(group)}`,
    group: 'Fight',
    run: () => bring(group),
  })),
)
</script>

<template>
  <section v-if="waiting.length || notes" class="fight-brief" aria-label="Reinforcements and notes">
    <div v-if="waiting.length">
      <h2 class="label">Waiting</h2>
      <div class="line">
        <button v-for="group in waiting" :key="group.id" class="btn compact" @click="bring(group)">
          <span class="clipped"
            >Bring in <bdi>{{ groupWords(group) }}</bdi></span
          >
        </button>
      </div>
    </div>
    <div v-if="notes">
      <h2 class="label">Notes</h2>
      <p class="small soft" dir="auto">{{ notes }}</p>
    </div>
  </section>
</template>

<style scoped>
/* The two share a row if both are short. */
.fight-brief {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: var(--sp-2) var(--sp-6);
  padding: var(--sp-3);
  > div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--sp-4);
  }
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
