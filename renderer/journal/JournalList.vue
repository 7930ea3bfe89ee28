<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { sum } from '@shared/engine/dice/table'
import type { Id } from '@shared/engine/records'
import { useActions } from '../actions/actions'
import { keysOf } from '../actions/common-keys'
import type { JournalRow } from './journal-rows'
import JournalListLine from './JournalListLine.vue'
import { useLineChanges } from './line-changes'

const { rows } = defineProps<{ rows: JournalRow[] }>()
const emit = defineEmits<{ earlier: [] }>()
const { canEdit, edit, rollChanges, undoTo } = useLineChanges()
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
// Measured as each is added, the lines would be laid out once for every one of them.
const measure = (element: unknown) =>
  void nextTick(() => element instanceof Element && element.isConnected && list.value.measureElement(element))

const NEAR_THE_TOP = 600
const lookEarlier = () => (scroller.value?.scrollTop ?? 0) < NEAR_THE_TOP && emit('earlier')
onMounted(() => nextTick(() => list.value.scrollToEnd()))

const pickedId = ref<Id | null>(null)
const picked = computed(() => rows.find(({ line }) => line?.id === pickedId.value)?.line)

function step(by: 1 | -1) {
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
      keys: keysOf('journal.undoTo'),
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
        <JournalListLine
          v-else-if="row?.line"
          :line="row.line"
          :picked="row.line.id === pickedId"
          @click="pickedId = row.line.id"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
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
</style>
