<script setup lang="ts">
import { Pause } from '@lucide/vue'
import { computed } from 'vue'
import { pausedParty } from '@shared/engine/clock'
import { listed } from '@shared/engine/text/phrase'
import { useCampaign, worldOf } from '../campaign/store'
import ResumeButton from './ResumeButton.vue'

defineEmits<{ resume: [] }>()
const store = useCampaign()

const fights = computed(() => {
  const party = pausedParty(worldOf(store.rules))
  return store.campaign.paused.flatMap((fight) => {
    const names = party.flatMap(({ id, name }) => (fight.order.includes(id) ? name : []))
    return names.length ? [{ fight, who: `${listed(names, 8)} ${names.length > 1 ? 'are' : 'is'}` }] : []
  })
})
</script>

<template>
  <div v-for="{ fight, who } in fights" :key="fight.id" class="alert paused-notice">
    <Pause />
    <p>{{ who }} in “{{ fight.name }}”, which is paused. Nobody in it heals, treats or is treated.</p>
    <ResumeButton :fight @resume="$emit('resume')" />
  </div>
</template>

<style scoped>
.alert.paused-notice {
  flex: none;
  background: var(--surface-2);
  padding: 5px 5px 5px 11px;
  font-size: var(--fs-sm);
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
}
</style>
