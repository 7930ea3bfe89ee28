<script setup lang="ts">
import { computed, nextTick } from 'vue'
import { chordOf } from '../../actions/keys'
import { usePlanning } from '../planning'
import { spanStyle } from './board'
import type { BlockFace } from './faces'
import { shifted, useGestures, type Grip } from './gestures'

const { face } = defineProps<{ face: BlockFace; troubled: boolean }>()
const { schedule, selectedId, change, remove } = usePlanning()
const { dragBlock, suits } = useGestures()

const selected = computed(() => selectedId.value === face.block.id)

const nudge = (grip: Grip, by: number) =>
  change(grip === 'whole' ? 'Move' : 'Resize', face.block, (latest) => shifted(latest, grip, by))

function handTo(way: 1 | -1) {
  const { block } = face
  const rows = [null, ...schedule.value.party].filter((who) => who === block.who || suits(block, who))
  const who = rows[rows.indexOf(block.who) + way]
  return who === undefined ? undefined : change('Move', block, () => ({ who, passed: null }))
}

const KEYS: Record<string, () => unknown> = {
  ArrowLeft: () => nudge('whole', -1),
  ArrowRight: () => nudge('whole', 1),
  'Shift+ArrowLeft': () => face.spans && nudge('end', -1),
  'Shift+ArrowRight': () => face.spans && nudge('end', 1),
  ArrowUp: () => handTo(-1),
  ArrowDown: () => handTo(1),
  Delete: () => remove(face.block),
  Backspace: () => remove(face.block),
}

async function press(event: KeyboardEvent) {
  if (event.key === 'Enter') {
    event.preventDefault()
    return document.querySelector<HTMLElement>('.block-editor :is(select, button.editable)')?.focus()
  }
  const act = KEYS[chordOf(event)]
  if (!act) return
  event.preventDefault()
  const { id } = face.block
  await act()
  await nextTick()
  // A block that changes row is mounted anew, and one that is deleted would take the focus with it.
  const moved = document.querySelector<HTMLElement>(`[data-block="${id}"]`)
  moved?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  if (document.activeElement === document.body)
    (moved ?? document.querySelector<HTMLElement>('.plan-timeline'))?.focus()
}
</script>

<template>
  <button
    class="plan-block placed"
    :class="[face.look, { troubled, single: !face.spans, bare: !face.medic && !face.name }]"
    :style="[spanStyle(face.block), { '--needed': face.needed }]"
    :data-block="face.block.id"
    :data-explain="face.words"
    :aria-label="face.words"
    :aria-pressed="selected"
    @focus="selectedId = face.block.id"
    @keydown="press"
    @pointerdown="dragBlock($event, face.block, 'whole')"
  >
    <component :is="face.icon" v-if="face.icon" />
    <span v-if="face.medic || face.name" class="clipped">
      <b v-if="face.medic" dir="auto">{{ face.medic }}</b>{{ face.name }}
      <i v-if="face.aside">{{ face.aside }}</i>
    </span>
    <template v-if="face.spans">
      <span class="grip start" @pointerdown.stop="dragBlock($event, face.block, 'start')" />
      <span class="grip end" @pointerdown.stop="dragBlock($event, face.block, 'end')" />
    </template>
  </button>
</template>

<style scoped>
.plan-block.placed {
  z-index: 1;
  cursor: grab;
  touch-action: pan-y;
  user-select: none;
  scroll-margin-left: var(--head-w);
  &:is(.single, .bare) {
    justify-content: center;
    gap: 1px;
    padding: 0;
  }
  &.single:not(.bare) svg {
    width: 10px;
  }
  &.care {
    background: linear-gradient(var(--heal-tint) 0 0) 0 0 / calc(var(--needed) * var(--day-w)) 100% no-repeat var(--bg);
  }
  &.troubled {
    box-shadow:
      0 0 0 1.5px var(--bg),
      0 0 0 3px var(--wound);
  }
  &[aria-pressed='true'] {
    outline: 1.5px solid var(--accent);
    outline-offset: 1px;
  }
  &.troubled[aria-pressed='true'] {
    outline-offset: 3px;
  }
  &:focus-visible {
    outline-width: 2.5px;
  }
  .grip {
    position: absolute;
    inset-block: 0;
    width: min(8px, 30%);
    cursor: ew-resize;
  }
  .start {
    left: 0;
  }
  .end {
    right: 0;
  }
  &:hover .grip::after {
    content: '';
    position: absolute;
    inset: 5px 3px;
    border-radius: 1px;
    background: currentColor;
  }
}
</style>
