<script setup lang="ts">
import { Clock } from '@lucide/vue'
import { computed, ref } from 'vue'
import { sleepTillMorning } from '@shared/api/commands/clock'
import { clockText } from '@shared/engine/clock'
import { useActions } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { withKey } from '../actions/keys'
import { lazyDialog } from '../actions/lazy-dialog'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import { latestReport, showNewReports, useReportDialog } from './clock/reports'

const ClockDialog = lazyDialog(() => import('./clock/ClockDialog.vue'))
const ReportDialog = lazyDialog(() => import('./clock/ReportDialog.vue'))

const store = useCampaign()
const reportDialog = useReportDialog()
const open = ref(false)
const now = computed(() => clockText(store.campaign.minute, store.campaign.firstDate))

showNewReports()
useActions(() => [
  {
    id: 'clock.open',
    label: 'Move or set the clock',
    group: 'Time',
    keys: keysOf('clock.open'),
    run: () => (open.value = true),
  },
  ...store.rules.downtime.rests.map(({ id, label, effect }) => ({
    id: `clock.sleep.${id}`,
    label: `Sleep till morning: ${label.toLowerCase()}`,
    group: 'Time',
    explain: effect,
    run: () => send(sleepTillMorning, { rest: id }),
  })),
  {
    id: 'clock.sleep',
    label: 'Sleep till morning: as planned',
    group: 'Time',
    explain: 'Each takes the rest that the downtime plan gives them',
    run: () => send(sleepTillMorning, {}),
  },
  {
    id: 'clock.report',
    label: 'Show the last downtime report',
    group: 'Time',
    disabled: !latestReport(),
    run: () => (reportDialog.report = latestReport()),
  },
])
</script>

<template>
  <button
    class="btn ghost clock-button"
    aria-haspopup="dialog"
    :data-explain="withKey('Let time pass, sleep till morning or set the clock', keysOf('clock.open'))"
    @click="open = true"
  >
    <Clock />{{ now }}
  </button>
  <ClockDialog v-if="open" @close="open = false" />
  <ReportDialog v-if="reportDialog.report" :report="reportDialog.report" @close="reportDialog.report = null" />
</template>

<style scoped>
.btn.clock-button {
  flex: none;
  margin-inline: -6px;
  padding-inline: 6px;
  font-weight: var(--fw-regular);
}
</style>
