<script setup lang="ts">
import { ChevronDown, FileInput, Printer } from '@lucide/vue'
import type { Id } from '@shared/engine/records'
import AppMenu from '../ui/AppMenu.vue'
import { exportActions, useFileDialogs, usePrintable } from './file-dialogs'

const { selected } = defineProps<{ selected: Id[] }>()
const dialogs = useFileDialogs()
usePrintable(() => ({ kind: 'sheets', selected: [...selected] }))
</script>

<template>
  <div class="line">
    <button class="btn" @click="dialogs.importing = []"><FileInput />Import</button>
    <button class="btn" @click="dialogs.openPrinting()"><Printer />Print</button>
    <AppMenu label="Export" :items="exportActions">
      <button class="btn">Export<ChevronDown /></button>
    </AppMenu>
  </div>
</template>
