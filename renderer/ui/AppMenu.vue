<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { DropdownMenuContent, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import type { MenuEntry } from '../actions/actions'
import MenuItems from './MenuItems.vue'

/** A menu button. `items` is called when it opens. The slot, if given, is the button. */
defineProps<{ label: string; items: () => MenuEntry[] }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <slot>
        <button class="btn ghost icon compact" :aria-label="label"><Ellipsis /></button>
      </slot>
    </DropdownMenuTrigger>
    <DropdownMenuContent class="floating menu" align="end" :side-offset="4" :collision-padding="8">
      <MenuItems :items="items()" />
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>
