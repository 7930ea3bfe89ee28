<script setup lang="ts">
import { computed } from 'vue'
import { useDrag, type DragPayload } from './drag'

/** Drag it onto a row, or click it and then a row. The slot is how it looks at rest. */
const { payload } = defineProps<{ payload: DragPayload }>()
const drag = useDrag()
const held = computed(() => drag.held?.payload.id === payload.id && drag.held.how !== 'primed')

/** The first Enter picks it up, and the second drops it on the selection. */
function press(event: KeyboardEvent) {
  if (!held.value) return
  event.preventDefault()
  void drag.drop(payload, drag.targets)
}
</script>

<template>
  <button
    class="drag-handle"
    :aria-pressed="held"
    @pointerdown="drag.start($event, payload)"
    @click="drag.toggle(payload)"
    @keydown.enter="press"
  >
    <slot :held />
  </button>
</template>

<style scoped>
.drag-handle {
  cursor: grab;
  touch-action: none;
  user-select: none;
  border-radius: var(--r-row);
  aside & {
    touch-action: pan-y;
  }
}
</style>
