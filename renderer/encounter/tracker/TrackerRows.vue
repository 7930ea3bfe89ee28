<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { useGameView } from '../../games'
import { useDrag } from '../drag/drag'
import SectionHeading from './SectionHeading.vue'
import CombatantRow, { type RowStatus } from './CombatantRow.vue'
import { useTracker } from './tracker'
import { useVisibleRows } from './visible-rows'

const { scroller } = defineProps<{ scroller: () => HTMLElement | null }>()
const { records } = useCampaign()
const view = useGameView()
const tracker = useTracker()
const drag = useDrag()
const { drawn, count, height } = useVisibleRows(() => scroller())

function statusOf(id: Id): RowStatus {
  const { encounter } = records
  if (!encounter) return 'resting'
  return (
    encounter.withdrawn[id] ?? (encounter.turn === id ? 'active' : encounter.acted.includes(id) ? 'acted' : 'waiting')
  )
}

const placeOf = (top: number, bottom: number) => `top: ${top}px; height: ${bottom - top}px`

const selected = computed(() => new Set(tracker.selected))
</script>

<template>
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
      <template v-for="{ section, who, out, index, top, bottom } in drawn" :key="who ?? section.id">
        <SectionHeading
          v-if="who === null"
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
