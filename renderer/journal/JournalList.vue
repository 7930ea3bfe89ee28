<script setup lang="ts">
import { Dices, EyeOff, Pencil, Undo2 } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { timeOfDay } from '@shared/engine/clock'
import type { JournalLine } from '@shared/engine/journal'
import { serialOf, type Id } from '@shared/engine/records'
import { sum } from '@shared/engine/table'
import { useActions } from '../actions/actions'
import { undo } from '../campaign/writes'
import { useGameView } from '../games'
import AppMenu from '../ui/AppMenu.vue'
import { useJournalDialogs } from './journal-dialogs'
import type { JournalRow } from './journal-rows'
import JournalEntry from './JournalEntry.vue'
import { KINDS } from './kinds'

const { rows } = defineProps<{ rows: JournalRow[] }>()
const emit = defineEmits<{ earlier: [] }>()
const dialogs = useJournalDialogs()
const view = useGameView()
const scroller = useTemplateRef('scroller')

const likelyHeight = (row?: JournalRow) => (row?.line?.detail ? 48 : 32)

const list = useVirtualizer(
  computed(() => {
    // The list compares its old keys with its new ones, to stay in place when earlier lines arrive.
    const held = rows
    return {
      count: held.length,
      getScrollElement: () => scroller.value,
      getItemKey: (i: number) => held[i]?.key ?? i,
      estimateSize: (i: number) => likelyHeight(held[i]),
      // It opens at its end, so its first lines are never drawn.
      initialOffset: () => sum(held.map(likelyHeight)),
      anchorTo: 'end' as const,
      followOnAppend: true,
      paddingEnd: 16,
      overscan: 3,
    }
  }),
)
const shown = computed(() => list.value.getVirtualItems().map((item) => ({ ...item, row: rows[item.index] })))
const measure = (element: unknown) => void (element instanceof Element && list.value.measureElement(element))

const NEAR_THE_TOP = 600
const lookEarlier = () => (scroller.value?.scrollTop ?? 0) < NEAR_THE_TOP && emit('earlier')
onMounted(() => nextTick(() => list.value.scrollToEnd()))

const pickedId = ref<Id | null>(null)
const picked = computed(() => rows.find(({ line }) => line?.id === pickedId.value)?.line)

async function step(by: 1 | -1) {
  const lines = rows.flatMap(({ line }, index) => (line ? { id: line.id, index } : []))
  const place = lines.findIndex(({ id }) => id === pickedId.value)
  const next = place < 0 ? lines.at(-1) : lines[place + by]
  if (!next) return
  pickedId.value = next.id
  list.value.scrollToIndex(next.index)
}

// The picked line takes the focus once it is drawn, so that a screen reader reads it.
watch([pickedId, shown], async ([id], [before]) => {
  if (id === before && document.activeElement !== scroller.value) return
  await nextTick()
  const line = scroller.value?.querySelector<HTMLElement>('[aria-current]') ?? scroller.value
  if (line === scroller.value || !line?.contains(document.activeElement)) line?.focus({ preventScroll: true })
})

const canEdit = (line: JournalLine) => line.kind === 'note' || dialogs.canChange(line)
const edit = (line: JournalLine) => (dialogs.open = { kind: line.kind === 'note' ? 'note' : 'hit', line })
/** Their shortcuts belong to the tracker. */
const rollChanges = (line: JournalLine) => view.amendmentsOf?.(line).map(({ keys, ...entry }) => entry) ?? []
const undoTo = (line: JournalLine) => undo(serialOf(line.id))

useActions(() => {
  const line = picked.value
  return [
    { id: 'journal.up', label: 'Select the line above', keys: ['ArrowUp'], repeats: true, run: () => step(-1) },
    { id: 'journal.down', label: 'Select the line below', keys: ['ArrowDown'], repeats: true, run: () => step(1) },
    {
      id: 'journal.edit',
      label: 'Change the selected hit or note…',
      keys: ['Enter'],
      disabled: !line || !canEdit(line),
      run: () => line && edit(line),
    },
    {
      id: 'journal.undoTo',
      label: 'Undo back to the selected line',
      keys: ['U'],
      disabled: !line,
      run: () => line && undoTo(line),
    },
    ...(line ? rollChanges(line).map((entry, i) => ({ ...entry, id: `journal.roll.${i}` })) : []),
  ].map((action) => ({ ...action, group: 'Journal' }))
})
</script>

<template>
  <div ref="scroller" class="journal-list" tabindex="0" role="region" aria-label="Lines" @scroll.passive="lookEarlier">
    <div :style="{ height: `${list.getTotalSize()}px` }">
      <div
        v-for="{ index, start, row } in shown"
        :key="row?.key"
        :ref="measure"
        :data-index="index"
        :style="{ translate: `0 ${start}px` }"
      >
        <h2
          v-if="row?.heading"
          class="journal-heading"
          :class="['evening', 'fight'].includes(row.heading.kind) ? 'serif' : 'label'"
          :data-kind="row.heading.kind"
        >
          <bdi class="clipped">{{ row.heading.text }}</bdi>
        </h2>
        <article
          v-else-if="row?.line"
          class="journal-line"
          :class="{ quiet: row.line.quiet }"
          :data-kind="row.line.kind"
          tabindex="-1"
          :aria-current="row.line.id === pickedId || undefined"
          @click="pickedId = row.line.id"
        >
          <time class="small quiet">{{ row.line.encounter === null ? timeOfDay(row.line.minute) : '' }}</time>
          <component :is="KINDS[row.line.kind].icon" class="quiet" />
          <JournalEntry :line="row.line" />
          <div class="line journal-tools">
            <button v-if="canEdit(row.line)" class="btn compact" @click="edit(row.line)"><Pencil />Change</button>
            <AppMenu v-if="rollChanges(row.line).length" label="Amend" :items="() => rollChanges(row.line)">
              <button class="btn compact"><Dices />Amend</button>
            </AppMenu>
            <button class="btn compact" data-explain="Takes back everything after this" @click="undoTo(row.line)">
              <Undo2 />Back to here
            </button>
          </div>
          <span
            v-if="!row.line.seen && !row.line.quiet"
            role="img"
            aria-label="Yours alone"
            data-explain="Yours alone: left out of recaps"
            ><EyeOff class="quiet"
          /></span>
        </article>
      </div>
    </div>
  </div>
</template>

<style>
.journal-list {
  flex: 1;
  min-height: 0;
  padding-inline: var(--sp-2);
  overflow: hidden auto;
  overflow-anchor: none;
  contain: strict;
  outline-offset: -2px;
  > div {
    position: relative;
    max-width: 1100px;
    > div:has([role='menu']) {
      z-index: 1;
    }
    > div {
      position: absolute;
      inset: 0 0 auto;
    }
  }
}
.journal-heading {
  display: flex;
  align-items: center;
  gap: var(--sp-3);
  padding: var(--sp-3) var(--sp-3) var(--sp-1);
  &[data-kind='evening'] {
    padding-top: var(--sp-6);
    font-size: var(--fs-title);
  }
  &[data-kind='day'] {
    color: var(--text);
  }
  &[data-kind='fight'] {
    padding-top: var(--sp-2);
    font-size: var(--fs-name);
  }
  &[data-kind='round'] {
    padding-left: 60px;
  }
  &.label::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
  &[data-kind='day']::after {
    border-color: var(--line-2);
  }
}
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
