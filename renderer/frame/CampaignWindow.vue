<script setup lang="ts">
import { computed, onWatcherCleanup, watch, watchEffect } from 'vue'
import { closeCampaign } from '@shared/api/calls/campaigns'
import { useActions } from '../actions/actions'
import CommandTools from '../actions/CommandTools.vue'
import { keysOf } from '../actions/common-keys'
import { ask } from '../campaign/client'
import { useCampaign } from '../campaign/store'
import { redo, undo } from '../campaign/writes'
import FileTools from '../files/FileTools.vue'
import { useGameView } from '../games'
import QuestionDialog from '../questions/QuestionDialog.vue'
import RosterTools from '../roster/RosterTools.vue'
import TriageTools from '../triage/TriageTools.vue'
import NavRail from './NavRail.vue'
import { SCREENS, useScreen } from './screens'

const store = useCampaign()
const view = useGameView()
const screen = useScreen(store.campaign.uuid)
const shown = computed(() => SCREENS.find(({ id }) => id === screen.value) ?? SCREENS[0])

watchEffect(() => (document.title = `${store.campaign.name} · Tourniquet`))

/** With no fight running, the next thing may be to prepare one. This is late enough to hold up nothing on the screen. */
const REHEARSE_AFTER_MS = 3_000
watch(
  () => store.records.encounter === null,
  (isBetweenFights) => {
    if (!isBetweenFights) return
    const timer = setTimeout(async () => (await import('../fight-forecast/rehearsal')).rehearse(), REHEARSE_AFTER_MS)
    onWatcherCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)

useActions(() => [
  ...SCREENS.map(({ id, label }) => ({
    id: `go.${id}`,
    label: `Go to ${label}`,
    group: 'Go to',
    keys: keysOf(`go.${id}`),
    run: () => (screen.value = id),
  })),
  { id: 'undo', label: `Undo ${store.records.undo ?? ''}`.trim(), group: 'Edit', keys: ['Mod+Z'], run: () => undo() },
  {
    id: 'redo',
    label: `Redo ${store.records.redo ?? ''}`.trim(),
    group: 'Edit',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    run: redo,
  },
  { id: 'campaign.close', label: 'Switch campaign', group: 'Campaign', run: () => ask(closeCampaign, {}) },
])
</script>

<template>
  <div class="campaign-window">
    <NavRail v-model="screen" />
    <component :is="shown.component" />
  </div>
  <component :is="view.Overlays" />
  <RosterTools />
  <FileTools />
  <TriageTools />
  <CommandTools />
  <QuestionDialog />
</template>

<style scoped>
.campaign-window {
  height: 100%;
  display: grid;
  grid-template: minmax(0, 1fr) / var(--rail-w) minmax(0, 1fr);
}
</style>
