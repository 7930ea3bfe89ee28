<script setup lang="ts">
import type { ReferenceElement } from '@floating-ui/vue'
import { computed, shallowRef } from 'vue'
import type { MenuEntry } from '../../actions/actions'
import AnchoredMenu from '../../ui/AnchoredMenu.vue'
import { usePlanning } from '../planning'
import { blockFrom, usesOf } from '../tools'
import { spanStyle } from './board'
import { dayAt } from './gestures'
import type { ShownLane } from './lanes'
import PlanBlock from './PlanBlock.vue'
import ProblemNote from './ProblemNote.vue'

/** `heading` stands in place of its title. */
const { line } = defineProps<{ line: ShownLane; heading?: string }>()
const planning = usePlanning()

const missing = computed(() => (line.blocks.length ? undefined : line.problems.find(({ block }) => !block)))
const onBlocks = computed(() => line.problems.filter(({ block }) => block))

const menu = shallowRef<{ anchor: ReferenceElement; items: MenuEntry[] } | null>(null)

/** A click on a day with no block offers those that could start there. */
function offer({ target, clientX, clientY }: MouseEvent) {
  const { lane } = line
  if (!lane || (target instanceof Element && target.closest('button'))) return
  const [tools, world, schedule] = [planning.tools.value, planning.world.value, planning.schedule.value]
  const day = dayAt(clientX)
  const items = tools
    .filter(({ kind }) => kind === lane.kind)
    .flatMap((tool) =>
      usesOf(tool, world, lane.who)
        .filter((need) => need.target === lane.target)
        .map((need) => ({
          label: `${tool.label} from ${schedule.dayText(day)}`,
          run: () => planning.put('Add', blockFrom(tool, planning.simulation.value, schedule, lane.who, need, day)),
        })),
    )
  if (items.length) menu.value = { anchor: { getBoundingClientRect: () => new DOMRect(clientX, clientY) }, items }
}
</script>

<template>
  <div
    class="plan-lane"
    role="group"
    :aria-label="`${line.label} ${line.title}`.trim()"
    :data-target="line.lane?.target"
  >
    <div class="plan-head line small">
      <h3 v-if="heading" class="soft">{{ heading }}</h3>
      <span
        v-else
        class="clipped lane-title"
        :class="{ slight: line.slight }"
        dir="auto"
        :data-explain="line.title || undefined"
      >
        {{ line.title }}
      </span>
      <span class="push quiet">{{ line.label }}</span>
    </div>
    <div>
      <div class="lane-track" @click="offer">
        <span
          v-for="mark in line.marks"
          :key="mark.day"
          class="plan-block"
          :class="[mark.look, { usual: line.lane?.target === null }]"
          :style="spanStyle(mark)"
          :data-explain="mark.explain"
        >
          <span v-if="mark.text" class="clipped">{{ mark.text }}</span>
        </span>
        <PlanBlock
          v-for="face in line.blocks"
          :key="face.block.id"
          :face
          :troubled="onBlocks.some((problem) => problem.block?.id === face.block.id)"
        />
        <ProblemNote v-if="missing" :problem="missing" inline />
      </div>
      <ProblemNote v-for="problem in onBlocks" :key="problem.block?.id" :problem />
    </div>
    <Teleport v-if="menu" to="main"><AnchoredMenu label="Add a block" v-bind="menu" @close="menu = null" /></Teleport>
  </div>
</template>

<style scoped>
.plan-lane {
  > .plan-head {
    align-items: start;
    padding-top: 3px;
  }
  .lane-title {
    color: var(--grave-text);
  }
  .lane-title.slight {
    color: var(--wound-text);
  }
  .push {
    flex: none;
  }
}
.lane-track {
  position: relative;
  height: 20px;
  margin-block: 2px;
  > .plan-block {
    position: absolute;
    top: 0;
    overflow: clip;
  }
  > .plan-block:not(.single, .bare) {
    padding-inline: min(6px, var(--day-w));
  }
  > .plan-block > :deep(.clipped) {
    position: sticky;
    left: calc(var(--head-w) + 8px);
  }
  > .usual {
    color: var(--text-3);
    font-weight: var(--fw-regular);
  }
  > .usual.best {
    background: var(--surface-2);
  }
  > .usual:is(.middling, .place) {
    box-shadow: inset 0 0 0 1px var(--line-2);
  }
}
</style>
