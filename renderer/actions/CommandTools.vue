<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import JournalTools from '../journal/JournalTools.vue'
import { useActions } from './actions'
import CommandBar from './CommandBar.vue'
import { keepFocus } from './keep-focus'
import LiveAnnouncer from './LiveAnnouncer.vue'
import { feedNativeMenu } from './native-menu'

const ShortcutSheet = defineAsyncComponent(() => import('./ShortcutSheet.vue'))
const RulesReference = defineAsyncComponent(() => import('../settings/RulesReference.vue'))
const open = ref<'commands' | 'shortcuts' | 'rules' | null>(null)

keepFocus()
feedNativeMenu()

useActions(() => [
  { id: 'command.open', label: 'Command bar', group: 'Help', keys: ['Mod+K'], run: () => (open.value = 'commands') },
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    group: 'Help',
    keys: ['?'],
    run: () => (open.value = 'shortcuts'),
  },
  { id: 'help.rules', label: 'Rules and rulings', group: 'Help', keys: ['F1'], run: () => (open.value = 'rules') },
])
</script>

<template>
  <CommandBar v-if="open === 'commands'" @close="open = null" />
  <ShortcutSheet v-else-if="open === 'shortcuts'" @close="open = null" />
  <RulesReference v-else-if="open === 'rules'" @close="open = null" />
  <JournalTools />
  <LiveAnnouncer />
</template>
