<script setup lang="ts">
import { shallowRef } from 'vue'
import { pageEvents } from '../campaign/client'

/** Mounted while the main process works, or with `done` and `of` while the page does. Work that is over in a moment never shows it. */
const { label = 'Working' } = defineProps<{ label?: string; done?: number; of?: number }>()
const latest = shallowRef<{ label: string; done: number; of: number } | null>(null)

pageEvents.on((event) => {
  if (event.type === 'progress') latest.value = event
})
</script>

<template>
  <label class="work-progress line small soft">
    {{ latest?.label ?? label }}…
    <progress v-if="latest" :value="latest.done" :max="latest.of" />
    <progress v-else-if="done" :value="done" :max="of" />
    <progress v-else />
  </label>
</template>

<style scoped>
.work-progress {
  white-space: nowrap;
  animation: work-progress-wait 200ms step-end;
  progress {
    flex: 1;
    min-width: 80px;
    accent-color: var(--accent);
  }
}
@keyframes work-progress-wait {
  from {
    visibility: hidden;
  }
}
</style>
