<script setup lang="ts">
import { useGameView } from '../../games'
import { useDrag } from '../drag/drag'
import { cellGrid } from './cell-grid'
import CombatantRow from './CombatantRow.vue'
import { useDocked } from './docked'
import GroupRow from './GroupRow.vue'
import PartyDock from './PartyDock.vue'
import { useRowStatus } from './row-status'
import SectionHeading from './SectionHeading.vue'
import { useTabStop } from './tab-stop'
import { useTracker } from './tracker'
import { useVisibleRows } from './visible-rows'

const { scroller } = defineProps<{ scroller: () => HTMLElement | null }>()
const view = useGameView()
const tracker = useTracker()
const drag = useDrag()
const { drawn, placed, viewport, width, height } = useVisibleRows(() => scroller())
const { statusOf, selected } = useRowStatus()

const placeOf = (top: number, bottom: number) => `top: ${top}px; height: ${bottom - top}px`

const { above, below } = useDocked(placed, viewport)
const tabStop = useTabStop()
</script>

<template>
  <PartyDock edge="above" :ids="above" />
  <div
    v-show="tracker.rows.length"
    role="grid"
    :class="view.trackerClass"
    aria-multiselectable="true"
    :aria-label="tracker.fighting ? 'Turn order' : 'The party'"
    :aria-rowcount="placed.length + 1"
  >
    <div class="tracker-line tracker-head" role="row" aria-rowindex="1">
      <span role="columnheader">{{ tracker.fighting ? 'Turn order' : 'Name' }}</span>
      <component :is="view.Columns" />
    </div>
    <div class="tracker-rows" role="rowgroup" :style="{ height: `${height}px` }">
      <template
        v-for="{ section, who, group, ids, out, first, index, top, bottom } in drawn"
        :key="who ?? group?.key ?? section.id"
      >
        <GroupRow
          v-if="group"
          :group
          :out
          :class="{ 'under-another': !first }"
          :folded="ids.length > 0"
          :tabindex="group.members.includes(tabStop ?? 0) ? 0 : -1"
          :across="cellGrid(group.members.length, width).across"
          :style="placeOf(top, bottom)"
          :data-section="section.id"
          :aria-rowindex="index + 2"
        />
        <SectionHeading
          v-else-if="who === undefined"
          :section
          :style="placeOf(top, bottom)"
          :data-section="section.id"
          :aria-rowindex="index + 2"
        />
        <CombatantRow
          v-else
          :id="who"
          :out
          :class="{ 'under-another': !first }"
          :status="statusOf(who)"
          :selected="selected.has(who)"
          :tabindex="tabStop === who ? 0 : -1"
          :preview="drag.previews.get(who)"
          :style="placeOf(top, bottom)"
          :data-section="section.id"
          :aria-rowindex="index + 2"
        />
      </template>
    </div>
  </div>
  <PartyDock edge="below" :ids="below" />
</template>

<style scoped>
.tracker-head {
  position: sticky;
  z-index: 3;
  top: 0;
  height: 30px;
  padding-top: 6px;
  background: var(--bg);
  font-size: var(--fs-xs);
  color: var(--text-3);
  > span:first-child {
    padding-left: 12px;
  }
}
.tracker-rows {
  position: relative;
  > div {
    position: absolute;
    inset-inline: 0;
  }
}
</style>
