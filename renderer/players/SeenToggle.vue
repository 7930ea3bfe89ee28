<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'

/** Whether the players know of a condition of the GM's own. */
defineProps<{ title: string; seen?: boolean }>()
const emit = defineEmits<{ change: [seen: boolean] }>()
</script>

<template>
  <button
    class="btn ghost icon compact"
    :aria-label="`The players know of ${title}`"
    :aria-pressed="Boolean(seen)"
    :data-explain="seen ? 'The players know of it. Click to keep it secret.' : 'Secret. Click to let the players know.'"
    @click="emit('change', !seen)"
  >
    <Eye v-if="seen" /><EyeOff v-else class="quiet" />
  </button>
</template>
