<script setup lang="ts">
import type { ReferenceElement } from '@floating-ui/vue'
import { Check } from '@lucide/vue'
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot, DropdownMenuSeparator } from 'reka-ui'
import { computed, onUnmounted } from 'vue'
import type { MenuEntry } from '../actions/actions'
import ShortcutKey from '../actions/ShortcutKey.vue'

/** A menu beside an element or a point. It is open for as long as it is mounted. `beside` are more items, in a column or two of their own. */
const {
  anchor,
  items,
  beside = [],
} = defineProps<{
  label: string
  anchor: ReferenceElement
  items: MenuEntry[]
  beside?: MenuEntry[]
}>()
const emit = defineEmits<{ close: [] }>()

const LONGEST_COLUMN = 18
const columns = computed(() => {
  const split = beside.length > LONGEST_COLUMN ? Math.ceil(beside.length / 2) : beside.length
  return [items, beside.slice(0, split), beside.slice(split)].filter(({ length }) => length)
})

/** Beside a point, a long menu can slide up until all of it shows. */
const side = computed(() => (anchor instanceof Element ? 'bottom' : 'right'))

const focused = document.activeElement
const giveFocusBack = () => focused instanceof HTMLElement && focused.focus()
onUnmounted(() => document.activeElement === document.body && giveFocusBack())

/** Focus goes back first, so that a dialog which the item opens returns it there too. */
function choose(item: MenuEntry) {
  giveFocusBack()
  item.run()
}

/** A press on the menu's own button is left for the button to close it. */
function spareButton(event: Event) {
  if (event.target instanceof Element && event.target.closest('[aria-haspopup=menu]') === anchor) event.preventDefault()
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="emit('close')">
    <DropdownMenuContent
      class="floating menu"
      :class="{ 'menu-columns': beside.length }"
      :reference="anchor"
      :side
      align="start"
      :side-offset="4"
      :collision-padding="8"
      :aria-label="label"
      :aria-labelledby="undefined"
      @interact-outside="spareButton"
    >
      <div v-for="(column, place) in columns" :key="place" role="group">
        <template v-for="(item, i) in column" :key="i">
          <DropdownMenuSeparator v-if="i && item.section !== column[i - 1]?.section" class="menu-separator" />
          <DropdownMenuItem
            class="menu-item"
            :tabindex="i || place ? -1 : 0"
            :disabled="item.disabled"
            :data-explain="item.explain"
            @select="choose(item)"
          >
            <span class="clipped">{{ item.label }}</span>
            <Check v-if="item.checked" role="img" aria-label="on" aria-hidden="false" />
            <ShortcutKey class="push" :keys="item.keys" />
          </DropdownMenuItem>
        </template>
      </div>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>
