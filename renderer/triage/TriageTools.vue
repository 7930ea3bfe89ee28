<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { partyTreatments } from '@shared/engine/treatment'
import { useActions } from '../actions/actions'
import { useCampaign, worldOf } from '../campaign/store'
import { onFightEnded } from '../encounter/fight-actions'

const TriageDialog = defineAsyncComponent(() => import('./TriageDialog.vue'))
const store = useCampaign()
/** While it is open, the revision after which its results begin. */
const since = ref<number | null>(null)
const open = () => (since.value = store.records.revision)

useActions(() => [{ id: 'triage.open', label: 'Triage', group: 'Fight', keys: ['R'], run: open }])
// The list covers the news of the fight’s end, which may be a death, so its results start with that.
onFightEnded(() => {
  if (partyTreatments(worldOf(store.rules)).length) since.value = store.records.revision - 1
})
</script>

<template>
  <TriageDialog v-if="since !== null" :since @close="since = null" />
</template>
