<script setup lang="ts">
import { ChevronDown, FileInput, Printer } from '@lucide/vue'
import { isInParty, type Id } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'
import AppMenu from '../ui/AppMenu.vue'
import { exportActions, useFileDialogs, usePrintable } from './file-dialogs'

const { selected } = defineProps<{ selected: Id[] }>()
const dialogs = useFileDialogs()
usePrintable(() => ({ kind: 'sheets', selected: [...selected] }))

const { records } = useCampaign()

/** The roster always has someone selected, so one of the party there does not mean that sheet alone. */
function print() {
  const only = selected.length === 1 ? records.characters.get(selected[0] ?? 0) : undefined
  dialogs.openPrinting({ kind: 'sheets', selected: [...selected], partyFirst: only && isInParty(only) })
}
</script>

<template>
  <div class="line">
    <button class="btn" @click="dialogs.importing = []"><FileInput />Import</button>
    <button class="btn" @click="print"><Printer />Print</button>
    <AppMenu label="Export" :items="exportActions">
      <button class="btn">Export<ChevronDown /></button>
    </AppMenu>
  </div>
</template>
