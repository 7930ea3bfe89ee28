<script setup lang="ts">
import { computed, onMounted, useId, useTemplateRef } from 'vue'
import { LIMITS } from '@shared/engine/records/limits'
import type { Misreading } from '@shared/rules/saga-machine/dice/notation-names'

const { misreading } = defineProps<{ misreading: Misreading | null }>()
const typed = defineModel<string>({ required: true })
const field = useTemplateRef('field')
const noteId = useId()

const pieces = computed(() => {
  const { at = 0, text = '' } = misreading?.span ?? {}
  return { before: typed.value.slice(0, at), place: text || ' ', after: typed.value.slice(at + text.length) }
})

onMounted(() => field.value?.select())
defineExpose({ focus: () => field.value?.focus() })
</script>

<template>
  <div class="notation-field">
    <input
      ref="field"
      v-model="typed"
      class="input"
      autofocus
      autocomplete="off"
      spellcheck="false"
      aria-label="Test"
      :maxlength="LIMITS.name"
      :aria-invalid="Boolean(misreading)"
      :aria-describedby="noteId"
    />
    <p v-if="misreading" :id="noteId" class="small">
      <span class="soft notation-echo"
        >{{ pieces.before }}<mark>{{ pieces.place }}</mark
        >{{ pieces.after }}</span
      >
      <span class="problem">{{ misreading.reason }}</span>
    </p>
    <p v-else :id="noteId" class="small quiet">
      Int-8 · Det/Awareness vs. Stealth · End/Survival-10 (Tally 10, 1 day) · Panic-10
    </p>
  </div>
</template>

<style scoped>
.notation-field {
  display: grid;
  gap: 5px;
  overflow-wrap: anywhere;
  .input {
    height: 42px;
    padding-inline: var(--sp-3);
    font-size: var(--fs-name);
    font-weight: var(--fw-medium);
  }
}
.notation-echo {
  margin-right: var(--sp-3);
  white-space: pre-wrap;
  mark {
    padding-inline: 2px;
    border-bottom: 2px solid var(--wound);
    background: var(--wound-tint);
    color: var(--wound-text);
  }
}
</style>
