<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { LIMITS } from '@shared/engine/records/limits'
import EditableValue from './EditableValue.vue'

const { least = 0, most = LIMITS.score } = defineProps<{ label: string; least?: number; most?: number }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <span class="stepper" data-repeats>
    <button type="button" :aria-label="`Less ${label}`" :disabled="value <= least" @click="value--"><Minus /></button>
    <EditableValue :value :label :least :most @number="value = $event" />
    <button type="button" :aria-label="`More ${label}`" :disabled="value >= most" @click="value++"><Plus /></button>
  </span>
</template>

<style scoped>
.stepper {
  display: inline-flex;
  flex: none;
  align-items: center;
  height: 24px;
  border-radius: 4px;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line-2);
  color: var(--text);
  > button {
    min-width: 24px;
    height: 24px;
    display: grid;
    place-items: center;
  }
  > button:disabled {
    color: var(--line-3);
  }
  svg.lucide {
    width: 12px;
    height: 12px;
  }
}
</style>
