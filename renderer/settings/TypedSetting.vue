<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Reply } from '@shared/api/call'

/** A field that is saved on Enter or on leaving it, and that shows a refusal in place. */
defineOptions({ inheritAttrs: false })
const { value, save } = defineProps<{ value: string | number; save(typed: string): Promise<Reply> }>()
const typed = ref('')
const problem = ref('')

function reset() {
  typed.value = String(value)
  problem.value = ''
}
watch(() => value, reset, { immediate: true })

async function commit() {
  const reply = typed.value === String(value) ? null : await save(typed.value)
  problem.value = !reply || reply.ok ? '' : reply.error
}
</script>

<template>
  <div class="typed-setting" :class="{ number: typeof value === 'number' }">
    <input
      v-model="typed"
      v-bind="$attrs"
      class="input"
      dir="auto"
      autocomplete="off"
      :inputmode="typeof value === 'number' ? 'numeric' : undefined"
      :aria-invalid="Boolean(problem)"
      @change="commit"
      @keydown.esc="reset"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </div>
</template>

<style>
.typed-setting {
  flex: none;
  display: grid;
  justify-items: end;
  gap: var(--sp-1);
  max-width: 220px;
  text-align: right;
  .input {
    width: 220px;
  }
  &.number .input {
    width: 64px;
    text-align: center;
  }
}
</style>
