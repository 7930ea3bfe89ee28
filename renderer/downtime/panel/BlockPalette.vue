<script setup lang="ts">
import type { ReferenceElement } from '@floating-ui/vue'
import { GripVertical } from '@lucide/vue'
import { computed, nextTick, shallowRef } from 'vue'
import type { MenuEntry } from '../../actions/actions'
import AnchoredMenu from '../../ui/AnchoredMenu.vue'
import { complain } from '../../ui/notices'
import { usePlanning } from '../planning'
import { useGestures } from '../timeline/gestures'
import { blockFrom, usesOf } from '../tools'
import type { Tool } from '../view'

const { simulation, tools, world, schedule, selectedId, put } = usePlanning()
const { adrift, dragTool } = useGestures()
const held = shallowRef<Tool | null>(null)

function take(down: PointerEvent, tool: Tool) {
  held.value = tool
  dragTool(down, tool)
}

function entriesFor(tool: Tool): MenuEntry[] {
  return [null, ...schedule.value.party].flatMap((who) =>
    usesOf(tool, world.value, who).map((need) => ({
      label: [who === null ? 'Everyone' : world.value.character(who).name, need.title].filter(Boolean).join(': '),
      async run() {
        await put('Add', blockFrom(tool, simulation.value, schedule.value, who, need))
        await nextTick()
        document.querySelector<HTMLElement>(`[data-block="${selectedId.value}"]`)?.focus()
      },
    })),
  )
}

const offered = computed(() => tools.value.filter((tool) => !tool.rare || entriesFor(tool).length))
const menu = shallowRef<{ label: string; anchor: ReferenceElement; items: MenuEntry[] } | null>(null)

function choose({ currentTarget }: MouseEvent, tool: Tool) {
  const items = entriesFor(tool)
  if (!items.length) complain(`Nobody has anything that calls for ${tool.label.toLowerCase()}.`)
  else if (currentTarget instanceof Element) menu.value = { label: `${tool.label} for`, anchor: currentTarget, items }
}
</script>

<template>
  <section class="panel block-palette">
    <h2 class="label">Blocks<i class="push">Drag onto a row, or click</i></h2>
    <div v-for="(tool, i) in offered" :key="i" class="line">
      <GripVertical />
      <button
        class="plan-block"
        :class="tool.look"
        aria-haspopup="menu"
        @pointerdown="take($event, tool)"
        @click="choose($event, tool)"
      >
        <component :is="tool.icon" /><span class="clipped" dir="auto">{{ tool.label }}</span>
      </button>
      <span class="small quiet push hint">{{ tool.hint }}</span>
    </div>
    <div
      v-if="held && adrift"
      class="plan-block adrift"
      :class="held.look"
      :style="{ translate: `${adrift.x}px ${adrift.y}px` }"
    >
      <component :is="held.icon" /><span class="clipped" dir="auto">{{ held.label }}</span>
    </div>
    <AnchoredMenu v-if="menu" v-bind="menu" @close="menu = null" />
  </section>
</template>

<style scoped>
.block-palette {
  padding-bottom: 10px;
  > .line {
    height: 32px;
    gap: var(--sp-1);
  }
  > .line > svg {
    width: 14px;
    margin-left: -4px;
    color: var(--line-3);
  }
  .adrift {
    position: fixed;
    top: -14px;
    left: -20px;
    z-index: 30;
    pointer-events: none;
    filter: drop-shadow(0 4px 8px rgb(0 0 0 / 0.4));
  }
  .hint {
    line-height: 13px;
    text-align: right;
  }
  .plan-block {
    flex: none;
    width: 9.6em;
    height: 28px;
    padding: 0 8px;
    gap: 7px;
    font-size: var(--fs-sm);
    cursor: grab;
    touch-action: pan-y;
    user-select: none;
  }
}
</style>
