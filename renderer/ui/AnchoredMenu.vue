<script setup lang="ts">
import type { ReferenceElement } from '@floating-ui/vue'
import { DropdownMenuContent, DropdownMenuRoot } from 'reka-ui'
import { onUnmounted } from 'vue'
import type { MenuEntry } from '../actions/actions'
import MenuItems from './MenuItems.vue'

/** A menu with no button of its own, beside an element or a point. It is open for as long as it is mounted. */
defineProps<{ label: string; anchor: ReferenceElement; items: MenuEntry[] }>()
const emit = defineEmits<{ close: [] }>()

const focused = document.activeElement
onUnmounted(() => document.activeElement === document.body && focused instanceof HTMLElement && focused.focus())
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="emit('close')">
    <DropdownMenuContent
      class="floating menu"
      :reference="anchor"
      align="start"
      :collision-padding="8"
      :aria-label="label"
      :aria-labelledby="undefined"
    >
      <MenuItems :items />
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>
