<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { ReferenceElement } from '@floating-ui/vue'
import { actionsOf, enabled } from '../../actions/actions'
import { AnchoredMenu } from '../../ui/menus'
import { useDrag } from '../drag/drag'
import { rowAround } from '../drag/drag-over-rows'
import { useConditionMenu } from '../inspector/condition-menu'
import { useTracker } from './tracker'
import TrackerRows from './TrackerRows.vue'
import { useReorder } from './reorder'
import './tracker.css'

const tracker = useTracker()
const drag = useDrag()
const reorder = useReorder()
const conditionMenu = useConditionMenu()
const scroller = useTemplateRef('scroller')
const scrollerElement = () => scroller.value

const targeting = computed(() => drag.held !== null && drag.held.how !== 'primed')

function hover(event: PointerEvent) {
  if (drag.held?.how === 'armed') {
    const left = event.type === 'pointerleave'
    drag.over = left ? null : rowAround(event.target)
    drag.pointer = left ? null : { x: event.clientX, y: event.clientY }
  }
}

const contextMenu = shallowRef<ReferenceElement | null>(null)
function openContextMenu(event: MouseEvent) {
  const id = rowAround(event.target)
  if (id === null) return
  event.preventDefault()
  if (typeof id === 'string') tracker.select(tracker.standingIn(id))
  else if (!tracker.selected.includes(id)) tracker.select([id])
  contextMenu.value = { getBoundingClientRect: () => new DOMRect(event.clientX, event.clientY) }
}
</script>

<template>
  <div
    ref="scroller"
    class="tracker"
    :class="{ targeting }"
    @pointermove="hover"
    @pointerleave="hover"
    @contextmenu="openContextMenu"
  >
    <TrackerRows :scroller="scrollerElement" />
    <slot />
  </div>
  <div
    v-if="reorder.place"
    class="reorder-line"
    :style="{
      top: `${reorder.place.line.top}px`,
      left: `${reorder.place.line.left}px`,
      width: `${reorder.place.line.width}px`,
    }"
  />
  <AnchoredMenu
    v-if="contextMenu"
    label="Combatant"
    :anchor="contextMenu"
    :items="enabled(actionsOf('Combatant'))"
    @close="contextMenu = null"
  />
  <AnchoredMenu
    v-if="conditionMenu.anchor"
    label="Conditions"
    :anchor="conditionMenu.anchor"
    :items="actionsOf('Conditions')"
    :beside="actionsOf('Hazards')"
    @close="conditionMenu.anchor = null"
  />
</template>

<style scoped>
.tracker {
  flex: 1;
  min-height: 0;
  padding: 0 8px;
  overflow: hidden auto;
  scroll-padding-top: 30px;
  container: tracker / size;
}
.reorder-line {
  position: fixed;
  z-index: 5;
  height: 3px;
  margin-top: -1.5px;
  border-radius: 2px;
  background: var(--accent);
  pointer-events: none;
}
</style>
