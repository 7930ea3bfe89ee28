<script setup lang="ts">
import { ref } from 'vue'
import type { PhoneView } from '@shared/players/phone-view'
import { act, remark } from './link'

defineProps<{ paces: PhoneView['paces']; acted: boolean }>()

/** What was pressed last, until it is answered. The app holds it while a roll is open. */
const wanted = ref<string>()

async function choose(label: string) {
  wanted.value = label
  remark.value = (await act({ kind: 'pace', label })) ?? ''
  if (wanted.value === label) wanted.value = undefined
}
</script>

<template>
  <div class="pace-choice" role="group" aria-label="Your kind of turn">
    <button
      v-for="{ label, detail, chosen } in paces"
      :key="label"
      :class="{ wanted: label === wanted && !chosen }"
      :aria-pressed="chosen"
      :disabled="acted"
      @click="choose(label)"
    >
      <b>{{ label }} turn</b>
      <span class="small">{{ label === wanted && !chosen ? 'In a moment…' : detail }}</span>
    </button>
  </div>
</template>

<style scoped>
.pace-choice {
  display: flex;
  gap: 6px;
  button {
    flex: 1;
    display: grid;
    padding-block: 6px;
    border-radius: var(--r-row);
    box-shadow: inset 0 0 0 1px var(--line-2);
    color: var(--text-3);
    text-align: center;
  }
  [aria-pressed='true'] {
    background: var(--surface-3);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--text);
  }
  :disabled {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .wanted {
    outline: 1.5px dashed var(--accent);
    outline-offset: -1.5px;
  }
}
</style>
