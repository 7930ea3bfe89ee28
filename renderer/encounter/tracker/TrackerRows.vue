<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../../campaign/store'
import { useGameView } from '../../games'
import { useDrag } from '../drag/drag'
import { cellGrid } from './cell-grid'
import CombatantRow from './CombatantRow.vue'
import GroupRow from './GroupRow.vue'
import PartyDock from './PartyDock.vue'
import { useRowStatus } from './row-status'
import SectionHeading from './SectionHeading.vue'
import { useTracker } from './tracker'
import { useVisibleRows } from './visible-rows'

const { scroller } = defineProps<{ scroller: () => HTMLElement | null }>()
const { records } = useCampaign()
const view = useGameView()
const tracker = useTracker()
const drag = useDrag()
const { drawn, placed, viewport, width, count, height } = useVisibleRows(() => scroller())
const { statusOf, selected } = useRowStatus()

const placeOf = (top: number, bottom: number) => `top: ${top}px; height: ${bottom - top}px`

const DOCK = 40

/** The party beyond each edge. Once there is a dock, it also holds whoever it covers. */
const docked = computed(() => {
  const party = placed.value.filter(
    ({ who }) => records.encounter && records.characters.get(who ?? 0)?.side === 'party',
  )
  function beyond(past: (middle: number) => number) {
    const distances = party.map(({ ids, top, bottom }) => ({ ids, by: past((top + bottom) / 2) }))
    return distances.some(({ by }) => by > 0) ? distances.flatMap(({ ids, by }) => (by > -DOCK ? ids : [])) : []
  }
  const { top, bottom } = viewport.value
  return { above: beyond((middle) => top - middle), below: beyond((middle) => middle - bottom) }
})
</script>

<template>
  <PartyDock edge="above" :ids="docked.above" />
  <div
    role="grid"
    :class="view.trackerClass"
    aria-multiselectable="true"
    :aria-label="records.encounter ? 'Turn order' : 'The party'"
    :aria-rowcount="count + 1"
  >
    <div class="tracker-line tracker-head" role="row" aria-rowindex="1">
      <span role="columnheader">{{ records.encounter ? 'Turn order' : 'Name' }}</span>
      <component :is="view.Columns" />
    </div>
    <div class="tracker-rows" role="rowgroup" :style="{ height: `${height}px` }">
      <template
        v-for="{ section, who, group, ids, out, index, top, bottom } in drawn"
        :key="who ?? group?.key ?? section.id"
      >
        <GroupRow
          v-if="group"
          :group
          :out
          :folded="ids.length > 0"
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
          :status="statusOf(who)"
          :selected="selected.has(who)"
          :inspected="tracker.inspectedId === who"
          :preview="drag.previews.get(who)"
          :style="placeOf(top, bottom)"
          :data-section="section.id"
          :aria-rowindex="index + 2"
        />
      </template>
    </div>
  </div>
  <PartyDock edge="below" :ids="docked.below" />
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
