<script setup lang="ts">
import { ChevronDown, FileInput, Printer } from '@lucide/vue'
import { onUnmounted, watchEffect } from 'vue'
import type { Id } from '@shared/engine/records'
import AppMenu from '../ui/AppMenu.vue'
import { exportActions, importing, openPrinting, printable } from './file-dialogs'

const { selected } = defineProps<{ selected: Id[] }>()
watchEffect(() => (printable.value = selected))
onUnmounted(() => (printable.value = []))
</script>

<template>
  <div class="line">
    <button class="btn" @click="importing = []"><FileInput />Import</button>
    <button class="btn" @click="openPrinting"><Printer />Print</button>
    <AppMenu label="Export" :items="exportActions">
      <button class="btn">Export<ChevronDown /></button>
    </AppMenu>
  </div>
</template>
