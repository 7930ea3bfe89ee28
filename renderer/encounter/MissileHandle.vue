<script setup lang="ts">
import { computed } from 'vue'
import { useAim, type Missile } from './aim'

/** Drag it onto a row, or click it and then a row. The slot is how it looks at rest. */
const { missile } = defineProps<{ missile: Missile }>()
const aim = useAim()
const held = computed(() => aim.held?.missile.id === missile.id && aim.held.how !== 'primed')

/** Enter picks it up, and with it in hand goes on to drop it. */
function press(event: KeyboardEvent) {
  if (!held.value) return
  event.preventDefault()
  void aim.drop(missile, aim.targets)
}
</script>

<template>
  <button
    class="missile-handle"
    :aria-pressed="held"
    @pointerdown="aim.drag($event, missile)"
    @click="aim.toggle(missile)"
    @keydown.enter="press"
  >
    <slot :held />
  </button>
</template>

<style>
.missile-handle {
  cursor: grab;
  touch-action: none;
  user-select: none;
  border-radius: var(--r-row);
  aside & {
    touch-action: pan-y;
  }
}
</style>
