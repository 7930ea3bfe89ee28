<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { partyTreatments } from '@shared/engine/treatment'
import { useActions } from '../actions/actions'
import { useCampaign, worldOf } from '../campaign/store'
import { onFightEnded } from '../encounter/fight-actions'

const TriageDialog = defineAsyncComponent(() => import('./TriageDialog.vue'))
const store = useCampaign()
const open = ref(false)

useActions(() => [{ id: 'triage.open', label: 'Triage', group: 'Fight', keys: ['R'], run: () => (open.value = true) }])
onFightEnded(() => (open.value = partyTreatments(worldOf(store.rules)).length > 0))
</script>

<template>
  <TriageDialog v-if="open" @close="open = false" />
</template>
