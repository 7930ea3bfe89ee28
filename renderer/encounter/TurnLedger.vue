<script setup lang="ts">
import { useRafFn } from '@vueuse/core'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { ReferenceElement } from '@floating-ui/vue'
import type { Id } from '@shared/engine/records'
import { actionsOf } from '../actions/actions'
import { useCampaign } from '../campaign/store'
import { useGameView } from '../games'
import AnchoredMenu from '../ui/AnchoredMenu.vue'
import { useAim } from './aim'
import { useConditionMenu } from './condition-menu'
import { useLedger } from './ledger'
import LedgerBand from './LedgerBand.vue'
import { useReorder } from './reorder'

const store = useCampaign()
const view = useGameView()
const ledger = useLedger()
const aim = useAim()
const reorder = useReorder()
const conditionMenu = useConditionMenu()
const scroller = useTemplateRef('scroller')
const fighting = computed(() => store.records.encounter !== null)

const bands = computed(() => {
  if (!fighting.value) return [{ id: 'party', label: 'The party', rows: ledger.rows }]
  const { turns } = store.rules
  const byBand = Map.groupBy(ledger.rows, (id) => {
    const character = store.records.characters.get(id)
    return character && turns.band(character)
  })
  return turns.bands.map((band) => ({ ...band, rows: byBand.get(band.id) ?? [] }))
})

const bringIntoView = (id: Id | null | undefined) =>
  scroller.value?.querySelector(`[data-row="${id}"]`)?.scrollIntoView({ block: 'nearest' })
watch(() => ledger.inspectedId, bringIntoView, { flush: 'post' })
watch(() => ledger.turn, bringIntoView, { flush: 'post' })
onMounted(() => bringIntoView(ledger.turn))

// Holding something near the top or the bottom scrolls the list.
const EDGE = 28
const edgeScroll = useRafFn(
  () => {
    const y = (aim.pointer ?? reorder.pointer)?.y
    const box = scroller.value?.getBoundingClientRect()
    if (y === undefined || !box || y > box.bottom + EDGE) return
    if (y < box.top + EDGE) scroller.value?.scrollBy(0, -12)
    else if (y > box.bottom - EDGE / 2) scroller.value?.scrollBy(0, 12)
  },
  { immediate: false },
)
watch(
  () => Boolean(aim.pointer ?? reorder.pointer),
  (dragging) => (dragging ? edgeScroll.resume() : edgeScroll.pause()),
)

const rowOf = ({ target }: Event) =>
  (target instanceof Element && Number(target.closest<HTMLElement>('[data-row]')?.dataset.row)) || null

function hover(event: PointerEvent) {
  if (aim.held?.how === 'armed') aim.over = event.type === 'pointerleave' ? null : rowOf(event)
}

const contextMenu = shallowRef<ReferenceElement | null>(null)
function openContextMenu(event: MouseEvent) {
  const id = rowOf(event)
  if (id === null) return
  event.preventDefault()
  if (!ledger.selected.includes(id)) ledger.select([id])
  contextMenu.value = { getBoundingClientRect: () => new DOMRect(event.clientX, event.clientY) }
}
</script>

<template>
  <div
    ref="scroller"
    class="ledger"
    :class="{ aiming: aim.held?.how === 'armed' }"
    @pointermove="hover"
    @pointerleave="hover"
    @contextmenu="openContextMenu"
  >
    <div
      role="grid"
      :class="view.ledgerClass"
      aria-multiselectable="true"
      :aria-label="fighting ? 'Turn order' : 'The party'"
    >
      <div class="ledger-line ledger-head" role="row">
        <span role="columnheader">{{ fighting ? 'Turn order' : 'Name' }}</span>
        <component :is="view.Columns" />
      </div>
      <LedgerBand v-for="band in bands" :key="band.id" v-bind="band" />
    </div>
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
    :items="actionsOf('Combatant').filter(({ disabled }) => !disabled)"
    @close="contextMenu = null"
  />
  <AnchoredMenu
    v-if="conditionMenu.anchor"
    label="Conditions"
    :anchor="conditionMenu.anchor"
    :items="actionsOf('Conditions')"
    @close="conditionMenu.anchor = null"
  />
</template>

<style>
.ledger {
  flex: 1;
  min-height: 0;
  padding: 0 8px;
  overflow: hidden auto;
  container: ledger / size;
  &.aiming .combatant * {
    cursor: crosshair;
  }
}
.ledger-line {
  display: grid;
  grid-template-columns: var(--name-w, 168px) var(--columns);
  align-items: center;
  white-space: nowrap;
  .centred {
    text-align: center;
  }
  .figure {
    font-size: var(--fs-lg);
    font-weight: var(--fw-medium);
    text-align: center;
    .editable {
      min-width: 28px;
      min-height: 24px;
    }
  }
  @container ledger (max-width: 880px) {
    --name-w: 136px;
  }
  @container ledger (min-width: 1200px) {
    --name-w: 230px;
  }
}
.ledger-head {
  position: sticky;
  z-index: 3;
  top: 0;
  height: 30px;
  padding-top: 6px;
  background: var(--bg);
  font-size: var(--fs-xs);
  color: var(--text-3);
  > :first-child {
    padding-left: 12px;
  }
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
