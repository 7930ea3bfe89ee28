<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { onUnmounted } from 'vue'
import { runAction, useActions, type Action } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import { lazyDialog } from '../actions/lazy-dialog'
import { useCampaign } from '../campaign/store'
import { useTracker } from '../encounter/tracker/tracker'
import { openEditor, openNewCharacter, useRosterDialogs } from './dialogs'
import { LIBRARY_TAB, useRosterTab } from './tab'

const dialogs = useRosterDialogs()
const loadDialogs = () => import('./RosterDialogs.vue')
const RosterDialogs = lazyDialog(loadDialogs)
// Loaded ahead, since it is wanted in the thick of a fight.
useTimeoutFn(loadDialogs, 1_500)
onUnmounted(() => (dialogs.open = null))

const { records } = useCampaign()
const tracker = useTracker()

const tab = useRosterTab()
function openLibrary() {
  tab.value = LIBRARY_TAB
  runAction('go.roster')
}

useActions((): Action[] => [
  {
    id: 'fight.start',
    label: 'Start a fight…',
    group: 'Fight',
    keys: keysOf('fight.start'),
    disabled: Boolean(records.encounter),
    run: () => (dialogs.open = { type: 'start' }),
  },
  {
    id: 'fight.add',
    label: 'Add combatants…',
    group: 'Fight',
    keys: keysOf('fight.add'),
    disabled: !records.encounter,
    run: () => (dialogs.open = { type: 'add' }),
  },
  {
    id: 'character.new',
    label: 'New character…',
    group: 'Roster',
    explain: 'Add a character to the roster',
    run: () => openNewCharacter(),
  },
  {
    id: 'library.open',
    label: 'Open the library',
    group: 'Roster',
    explain: 'Your own effects, items, actions and weapons',
    run: openLibrary,
  },
  {
    id: 'character.edit',
    label: 'Edit the sheet…',
    group: 'Combatant',
    keys: keysOf('character.edit'),
    disabled: !tracker.inspected,
    run: () => tracker.inspected && openEditor(tracker.inspected.id),
  },
])
</script>

<template>
  <RosterDialogs v-if="dialogs.open" />
</template>
