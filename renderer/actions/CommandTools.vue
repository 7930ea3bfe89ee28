<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onUnmounted, watch } from 'vue'
import { useCampaign } from '../campaign/store'
import JournalTools from '../journal/JournalTools.vue'
import { appearanceActions } from '../settings/appearance'
import { prepareKeys, useActions } from './actions'
import CommandBar from './CommandBar.vue'
import { keysOf } from './common-keys'
import { useHelpDialogs } from './help-dialogs'
import { keepFocus } from './keep-focus'
import { lazyDialog } from './lazy-dialog'
import LiveAnnouncer from './LiveAnnouncer.vue'
import { feedNativeMenu } from './native-menu'

const ShortcutSheet = lazyDialog(() => import('./ShortcutSheet.vue'))
const KeysDialog = lazyDialog(() => import('../settings/KeysDialog.vue'))
const RulesReference = lazyDialog(() => import('../settings/RulesReference.vue'))
const dialogs = useHelpDialogs()
onUnmounted(() => (dialogs.open = null))

keepFocus()
feedNativeMenu()

const STILL_MS = 100
const { records } = useCampaign()
const { start: prepareOnceStill } = useTimeoutFn(prepareKeys, STILL_MS)
watch(
  () => records.revision,
  () => prepareOnceStill(),
)
useEventListener(['keyup', 'pointerup'], () => prepareOnceStill())

useActions(appearanceActions)
useActions(() => [
  {
    id: 'command.open',
    label: 'Command bar',
    group: 'Help',
    keys: keysOf('command.open'),
    run: () => (dialogs.open = { type: 'commands' }),
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    group: 'Help',
    keys: keysOf('help.shortcuts'),
    run: () => (dialogs.open = { type: 'shortcuts' }),
  },
  {
    id: 'help.keys',
    label: 'Change the keys…',
    group: 'Help',
    explain: 'Rebind a shortcut',
    run: () => (dialogs.open = { type: 'keys' }),
  },
  {
    id: 'help.rules',
    label: 'Rules and rulings',
    group: 'Help',
    keys: keysOf('help.rules'),
    run: () => (dialogs.open = { type: 'rules' }),
  },
])
</script>

<template>
  <CommandBar v-if="dialogs.open?.type === 'commands'" @close="dialogs.open = null" />
  <ShortcutSheet v-else-if="dialogs.open?.type === 'shortcuts'" @close="dialogs.open = null" />
  <KeysDialog v-else-if="dialogs.open?.type === 'keys'" @close="dialogs.open = null" />
  <RulesReference
    v-else-if="dialogs.open?.type === 'rules'"
    :search="dialogs.open.search"
    @close="dialogs.open = null"
  />
  <JournalTools />
  <LiveAnnouncer />
</template>
