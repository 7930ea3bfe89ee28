<script setup lang="ts">
import { Gauge } from '@lucide/vue'
import { ref } from 'vue'
import { useActions, type Action } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { withKey } from '../actions/keys'
import { lazyDialog } from '../actions/lazy-dialog'

/** For a running fight, which is forecast only on request. */
const RunningForecast = lazyDialog(() => import('./RunningForecast.vue'))
const open = ref(false)

useActions((): Action[] => [
  {
    id: 'fight.forecast',
    label: 'Forecast this fight…',
    group: 'Fight',
    keys: keysOf('fight.forecast'),
    run: () => (open.value = true),
  },
])
</script>

<template>
  <button
    class="btn icon"
    aria-label="Forecast this fight"
    :data-explain="withKey('Forecast this fight', keysOf('fight.forecast'))"
    @click="open = true"
  >
    <Gauge />
  </button>
  <RunningForecast v-if="open" @close="open = false" />
</template>
