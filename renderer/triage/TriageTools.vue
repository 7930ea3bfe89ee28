<script setup lang="ts">
import { ref } from 'vue'
import { triageList } from '@shared/api/triage-list'
import { useActions } from '../actions/actions'
import { lazyDialog } from '../actions/lazy-dialog'
import { useCampaign, worldOf } from '../campaign/store'
import { onFightEnded } from '../encounter/fight-actions'
import { latestCommandId } from '@shared/api/page-records'
import { keysOf } from '../actions/common-keys'

const TriageDialog = lazyDialog(() => import('./TriageDialog.vue'))
const store = useCampaign()
/** While it is open, the last command whose lines are not among its results. */
const since = ref<number | null>(null)
const open = () => (since.value = latestCommandId(store.records))

useActions(() => [{ id: 'triage.open', label: 'Triage', group: 'Fight', keys: keysOf('triage.open'), run: open }])
// The list covers the news of the fight’s end, which may be a death, so its results start with that.
onFightEnded((commandId) => {
  if (triageList(worldOf(store.rules)).length)
    since.value = store.records.feed.findLast((line) => line.commandId !== commandId)?.commandId ?? 0
})
</script>

<template>
  <TriageDialog v-if="since !== null" :since @close="since = null" />
</template>
