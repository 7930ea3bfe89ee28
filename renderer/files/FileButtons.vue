<script setup lang="ts">
import { ChevronDown, FileInput, Printer } from '@lucide/vue'
import type { Id } from '@shared/engine/records'
import AppMenu from '../ui/AppMenu.vue'
import { exportActions, importing, printing } from './file-dialogs'

defineProps<{ selected: Id[] }>()
</script>

<template>
  <div class="line">
    <button class="btn" @click="importing = []"><FileInput />Import</button>
    <button class="btn" @click="printing = [...selected]"><Printer />Print</button>
    <AppMenu label="Export" :items="exportActions">
      <button class="btn">Export<ChevronDown /></button>
    </AppMenu>
  </div>
</template>
