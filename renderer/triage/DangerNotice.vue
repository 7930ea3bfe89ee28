<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { dealWithDanger, passRound } from '@shared/api/commands/triage'
import { inDanger, pausedInDanger, whyClockIsStopped } from '@shared/engine/clock'
import { runAction } from '../actions/actions'
import { useCampaign, worldOf } from '../campaign/store'
import { send } from '../campaign/writes'
import ResumeButton from './ResumeButton.vue'

/** Says who is stopping the clock, with the ways on. Inside the triage list, treatment and Resume are already on offer. */
defineProps<{ inTriage?: boolean }>()
defineEmits<{ resume: [] }>()
const store = useCampaign()

const danger = computed(() => {
  const world = worldOf(store.rules)
  const words = !world.encounter && whyClockIsStopped(world)
  if (!words) return null
  const held = pausedInDanger(world)
  const fights = world.campaign.paused.filter(({ order }) => held.some(({ id }) => order.includes(id)))
  return { words, fights, who: inDanger(world).map(({ id }) => id) }
})
</script>

<template>
  <div v-if="danger" class="alert danger-notice">
    <TriangleAlert class="tone-wound" />
    <p>{{ danger.words }}</p>
    <template v-if="!inTriage">
      <ResumeButton v-for="fight in danger.fights" :key="fight.id" :fight @resume="$emit('resume')" />
    </template>
    <template v-if="danger.who.length">
      <button v-if="!inTriage" class="btn compact" @click="runAction('triage.open')">Treat</button>
      <button class="btn compact" @click="send(passRound, {})">Play another round</button>
      <button
        class="btn compact"
        data-explain="Ends all of it with no roll, for everyone named who is not in a paused fight."
        @click="send(dealWithDanger, { who: danger.who })"
      >
        Mark as dealt with
      </button>
    </template>
  </div>
</template>

<style scoped>
.danger-notice {
  flex: none;
  flex-wrap: wrap;
  padding: 5px 5px 5px 11px;
  box-shadow: inset 0 0 0 1px var(--wound);
  font-size: var(--fs-sm);
  p {
    flex: 1 1 180px;
    overflow-wrap: anywhere;
  }
  .btn {
    background: var(--surface-1);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
}
</style>
