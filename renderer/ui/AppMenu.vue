<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { cloneVNode, h, shallowRef, useSlots } from 'vue'
import type { MenuEntry } from '../actions/actions'
import { AnchoredMenu } from './menus'

/** A menu button that costs no more than a button until it is pressed. The slot, if given, is the button. */
const { label } = defineProps<{ label: string; items: () => MenuEntry[] }>()
const slots = useSlots()
const anchor = shallowRef<HTMLElement | null>(null)

function toggle({ currentTarget }: Event) {
  anchor.value = !anchor.value && currentTarget instanceof HTMLElement ? currentTarget : null
}

const menuButton = () =>
  cloneVNode(
    slots.default?.()[0] ?? h('button', { class: 'btn ghost icon compact', 'aria-label': label }, h(Ellipsis)),
    {
      type: 'button',
      'aria-haspopup': 'menu',
      'aria-expanded': anchor.value !== null,
      onClick: toggle,
    },
  )
</script>

<template>
  <component :is="menuButton()" />
  <AnchoredMenu v-if="anchor" :label :anchor :items="items()" @close="anchor = null" />
</template>
