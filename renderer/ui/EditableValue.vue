<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'
import { readWhole } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import { Refusal } from '@shared/engine/refusal'

/** A number or a name that becomes a field when it is clicked. The slot, if given, is how it looks until then. */
const {
  value,
  label,
  shown = undefined,
  least = 0,
  most = LIMITS.score,
} = defineProps<{
  value: number | string
  label: string
  /** What the slot shows, where that is not what is edited. */
  shown?: string
  least?: number
  most?: number
}>()
const emit = defineEmits<{ number: [number]; text: [string] }>()

const typed = ref<string | null>(null)
const problem = ref('')
const button = useTemplateRef('button')
const field = useTemplateRef('field')

let byKeyboard = false

async function begin({ detail: clicks }: MouseEvent) {
  byKeyboard = clicks === 0
  typed.value = String(value)
  problem.value = ''
  await nextTick()
  field.value?.focus()
  field.value?.select()
}

function commit(): boolean {
  if (typed.value === null || typed.value === String(value)) return true
  try {
    if (typeof value === 'string') emit('text', typed.value.trim())
    else emit('number', readWhole(typed.value, 'It', least, most))
    return true
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal
    problem.value = refusal.message
    return false
  }
}

async function finish() {
  typed.value = null
  await nextTick()
  // After a click, the next Space is meant for the page, and would open the field again.
  if (byKeyboard) button.value?.focus()
}

function leave() {
  commit()
  typed.value = null
}
</script>

<template>
  <button
    v-if="typed === null"
    ref="button"
    type="button"
    class="editable"
    :aria-label="`${label}: ${shown ?? value}`"
    @click.stop="begin"
  >
    <slot>{{ value }}</slot>
  </button>
  <span v-else class="editing" :class="{ number: typeof value === 'number' }" @click.stop @pointerdown.stop>
    <input
      ref="field"
      v-model="typed"
      class="input"
      dir="auto"
      :aria-label="label"
      :aria-invalid="Boolean(problem)"
      :data-explain="problem || undefined"
      @keydown.enter.stop.prevent="commit() && finish()"
      @keydown.esc.stop="finish"
      @blur="leave"
    />
    <span v-if="problem" class="unseen" role="alert">{{ problem }}</span>
  </span>
</template>

<style scoped>
.editable {
  border-radius: 3px;
  cursor: text;
  &:hover {
    text-decoration: underline dotted 1px;
    text-underline-offset: 3px;
  }
}
.editing {
  display: inline-flex;
  min-width: 0;
  overflow: visible;
  .input {
    width: 100%;
    height: 1.5em;
    min-height: 22px;
    padding: 0 4px;
    color: var(--text);
  }
  &.number .input {
    width: 38px;
    text-align: center;
    font-size: var(--fs-md);
  }
}
</style>
