<script setup lang="ts">
import type { Timer } from '@shared/rules/lucky-stars/sheet/state'
import EditableValue from '../../ui/EditableValue.vue'
import { timeLeft } from './chips'

const { timer, otherwise = 'no limit' } = defineProps<{ timer: Timer | null; name: string; otherwise?: string }>()
const emit = defineEmits<{ change: [Timer | null] }>()

const set = (rounds: number) => emit('change', rounds ? { rounds, counting: timer?.counting ?? false } : null)
</script>

<template>
  <span class="push small quiet rounds-left" data-explain="Type a number of rounds, or 0 for no limit.">
    <EditableValue :value="timer?.rounds ?? 0" :label="`Rounds of ${name}`" @number="set">{{
      timeLeft(timer) || otherwise
    }}</EditableValue>
  </span>
</template>

<style scoped>
.rounds-left .editable {
  min-height: 24px;
}
</style>
