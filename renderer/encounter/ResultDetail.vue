<script setup lang="ts">
import { PopoverContent, PopoverRoot } from 'reka-ui'
import type { JournalLine } from '@shared/engine/journal'
import ResultLine from './ResultLine.vue'

/** The dice and arithmetic of the latest result, above the `button` that opened them. */
const { button } = defineProps<{ button: HTMLElement; lines: JournalLine[] }>()
const emit = defineEmits<{ close: [] }>()

/** A press on the button is left for the button to close it. */
function spareButton(event: Event) {
  if (event.target instanceof Node && button.contains(event.target)) event.preventDefault()
}
</script>

<template>
  <PopoverRoot open @update:open="emit('close')">
    <PopoverContent
      class="floating stack latest-detail"
      :reference="button"
      side="top"
      align="start"
      :side-offset="6"
      :collision-padding="8"
      aria-label="Dice and arithmetic"
      :aria-labelledby="undefined"
      @interact-outside="spareButton"
      @escape-key-down="button.focus()"
    >
      <ResultLine v-for="line in lines" :key="line.id" :line />
    </PopoverContent>
  </PopoverRoot>
</template>
