<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { computed, nextTick } from 'vue'
import { lastDayOf, REST, type Block } from '@shared/downtime/plan'
import { kindOf } from '@shared/downtime/rules'
import { percent } from '@shared/engine/phrase'
import { chordOf } from '../../actions/keys'
import { usePlanning } from '../planning'
import { toolOf } from '../tools'
import { shifted, useGestures, type Grip } from './gestures'
import { spanStyle, type Board } from './lanes'

const { block, board } = defineProps<{ block: Block; board: Board; troubled: boolean }>()
const { selectedId, change, remove } = usePlanning()
const { dragBlock, suits } = useGestures()

const tool = computed(() => toolOf(board.tools, board.world, block))
const kind = computed(() => kindOf(board.world, block))
const spans = computed(() => kind.value?.spans ?? true)
const medic = computed(() => (block.medic === null ? undefined : board.world.characters.find(block.medic)))

/** The medic's odds, or that its place has no rest as good as it asks for. */
const aside = computed(() => {
  const { world, schedule, tools } = board
  if (block.who === null) return ''
  if (block.kind === REST) {
    const had = schedule.day(block.day).rests.get(block.who)
    return had === block.rest ? '' : `only ${tools.find(({ rest }) => rest === had)?.label.toLowerCase()} here`
  }
  const odds = medic.value && kind.value?.medic?.odds(medic.value, world.character(block.who), block.target)
  if (odds === undefined || odds === null) return ''
  if (block.once && block.passed !== null) return block.passed ? 'test passed' : 'test failed'
  return `${percent(odds)}${!spans.value ? '' : block.once ? ' once' : ' a day'}${block.waits ? ', when there is room' : ''}`
})

const words = computed(() => {
  const when =
    block.days > 1
      ? `days ${block.day} to ${lastDayOf(block)}`
      : `${spans.value || block.pinned ? '' : 'from '}day ${block.day}`
  return [tool.value?.label, medic.value?.name, aside.value, block.pinned && 'pinned', when].filter(Boolean).join(', ')
})

const nudge = (grip: Grip, by: number) =>
  change(grip === 'whole' ? 'Move' : 'Resize', block, (latest) => shifted(latest, grip, by))

function handTo(way: 1 | -1) {
  const rows = [null, ...board.schedule.party].filter((who) => who === block.who || suits(block, who))
  const who = rows[rows.indexOf(block.who) + way]
  return who === undefined ? undefined : change('Move', block, () => ({ who, passed: null }))
}

const KEYS: Record<string, () => unknown> = {
  ArrowLeft: () => nudge('whole', -1),
  ArrowRight: () => nudge('whole', 1),
  'Shift+ArrowLeft': () => spans.value && nudge('end', -1),
  'Shift+ArrowRight': () => spans.value && nudge('end', 1),
  ArrowUp: () => handTo(-1),
  ArrowDown: () => handTo(1),
  Delete: () => remove(block),
  Backspace: () => remove(block),
}

async function press(event: KeyboardEvent) {
  if (event.key === 'Enter') {
    event.preventDefault()
    return document.querySelector<HTMLElement>('.block-editor :is(select, button.editable)')?.focus()
  }
  const act = KEYS[chordOf(event)]
  if (!act) return
  event.preventDefault()
  const { id } = block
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
    :class="[tool?.look, { troubled, single: !spans }]"
    :style="spanStyle(block)"
    :data-block="block.id"
    :data-explain="words"
    :aria-label="words"
    :aria-pressed="selectedId === block.id"
    @focus="selectedId = block.id"
    @keydown="press"
    @pointerdown="dragBlock($event, block, 'whole')"
  >
    <Pin v-if="block.pinned" />
    <component :is="tool?.icon" v-else-if="!spans || block.days > 1" class="tool-icon" />
    <span class="clipped">
      <b v-if="!tool?.short" dir="auto">{{ medic?.name ?? 'No medic' }}</b>{{ tool?.short }}
      <i v-if="spans">{{ aside }}</i>
    </span>
    <template v-if="spans">
      <span class="grip start" @pointerdown.stop="dragBlock($event, block, 'start')" />
      <span class="grip end" @pointerdown.stop="dragBlock($event, block, 'end')" />
    </template>
  </button>
</template>

<style>
.plan-block.placed {
  z-index: 1;
  cursor: grab;
  touch-action: none;
  user-select: none;
  scroll-margin-left: var(--head-w);
  &.single {
    justify-content: center;
    gap: 1px;
    padding: 0;
    container-type: inline-size;
  }
  &.single svg {
    width: 10px;
  }
  &.single .tool-icon {
    display: none;
    width: 13px;
  }
  /* A narrow day has room for the icon, and not for the word. */
  @container (max-width: 40px) {
    &.single .tool-icon {
      display: block;
    }
    &.single .clipped {
      display: none;
    }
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
