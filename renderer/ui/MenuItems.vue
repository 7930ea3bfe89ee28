<script setup lang="ts">
import { Check } from '@lucide/vue'
import { DropdownMenuItem } from 'reka-ui'
import type { MenuEntry } from '../actions/actions'
import { keyWords } from '../actions/keys'

defineProps<{ items: MenuEntry[] }>()
</script>

<template>
  <DropdownMenuItem
    v-for="(item, i) in items"
    :key="i"
    class="menu-item"
    :disabled="item.disabled"
    :data-explain="item.explain"
    @select="item.run()"
  >
    <span class="clipped">{{ item.label }}</span>
    <Check v-if="item.checked" role="img" aria-label="on" aria-hidden="false" />
    <kbd v-if="item.keys?.[0]" class="push">{{ keyWords(item.keys[0]) }}</kbd>
  </DropdownMenuItem>
</template>
