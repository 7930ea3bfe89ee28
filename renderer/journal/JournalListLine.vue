<script setup lang="ts">
import { Dices, EyeOff, Pencil, Undo2 } from '@lucide/vue'
import { ref } from 'vue'
import { timeOfDay } from '@shared/engine/clock'
import type { JournalLine } from '@shared/engine/journal'
import AppMenu from '../ui/AppMenu.vue'
import JournalEntry from './JournalEntry.vue'
import { KINDS } from './kinds'
import { useLineChanges } from './line-changes'

defineProps<{ line: JournalLine; picked: boolean }>()
const { canEdit, edit, rollChanges, undoTo } = useLineChanges()

/** Its buttons cost more to draw than the line does, so they wait until they may be wanted. */
const hovered = ref(false)
</script>

<template>
  <article
    class="journal-line"
    :class="{ quiet: line.quiet }"
    :data-kind="line.kind"
    tabindex="-1"
    :aria-current="picked || undefined"
    @pointerenter="hovered = true"
  >
    <time class="small quiet">{{ line.encounter === null ? timeOfDay(line.minute) : '' }}</time>
    <component :is="KINDS[line.kind].icon" class="quiet" />
    <JournalEntry :line />
    <div v-if="hovered || picked" class="line journal-tools">
      <button v-if="canEdit(line)" class="btn compact" @click="edit(line)"><Pencil />Change</button>
      <AppMenu v-if="rollChanges(line).length" label="Amend" :items="() => rollChanges(line)">
        <button class="btn compact"><Dices />Amend</button>
      </AppMenu>
      <button class="btn compact" data-explain="Takes back everything after this" @click="undoTo(line)">
        <Undo2 />Back to here
      </button>
    </div>
    <span
      v-if="!line.seen && !line.quiet"
      role="img"
      aria-label="Yours alone"
      data-explain="Yours alone: left out of recaps"
      ><EyeOff class="quiet"
    /></span>
  </article>
</template>

<style scoped>
.journal-line {
  position: relative;
  display: grid;
  grid-template-columns: 38px 16px minmax(0, 1fr) 16px;
  align-items: start;
  gap: 10px;
  padding: 6px var(--sp-3);
  border-radius: var(--r-row);
  font-size: var(--fs-md);
  &.quiet {
    font-size: var(--fs-sm);
  }
  time,
  > svg,
  > span {
    margin-top: 2px;
  }
  &[data-kind='note'] .journal-entry {
    padding-left: 10px;
    border-left: 2px solid var(--accent);
    unicode-bidi: plaintext;
  }
  .journal-tools {
    position: absolute;
    inset: 3px 36px auto auto;
    padding-left: var(--sp-2);
    background: var(--surface-2);
    visibility: hidden;
  }
  &:is(:hover, [aria-current]) {
    background: var(--surface-2);
    .journal-tools {
      visibility: visible;
    }
  }
  &[aria-current] {
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
}
</style>
