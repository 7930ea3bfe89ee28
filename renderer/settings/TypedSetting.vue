<script setup lang="ts">
import { ref } from 'vue'
import type { Reply } from '@shared/api/call'
import { useUnsent } from '../campaign/unsent'

/** A field that is saved on Enter or on leaving it, and that shows a refusal in place. */
defineOptions({ inheritAttrs: false })
const { setting, value, save } = defineProps<{
  setting: string
  value: string | number
  save(typed: string, intent: string): Promise<Reply>
}>()
const { typed, intent, forget } = useUnsent(`setting ${setting}`, () => String(value))
const problem = ref('')

async function commit() {
  const sent = intent()
  const reply = sent ? await save(typed.value, sent) : null
  problem.value = !reply || reply.ok ? '' : reply.error
  if (reply?.ok) forget(sent)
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
      @blur="commit"
      @keydown.enter="commit"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <p v-if="intent()" class="small quiet">
      Not saved yet. <button class="link" @mousedown.prevent @click="(forget(), (problem = ''))">Discard</button>
    </p>
  </div>
</template>

<style scoped>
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
