<script setup lang="ts">
import { Check, ChevronDown, ChevronRight, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { isFriendly } from '@shared/engine/records'
import { joined } from '@shared/engine/text/phrase'
import { keysOf } from '../../actions/common-keys'
import { withKey } from '../../actions/keys'
import { useCampaign } from '../../campaign/store'
import { useGameView } from '../../games'
import SideMark from '../../ui/SideMark.vue'
import { useDrag } from '../drag/drag'
import { rowAround } from '../drag/drag-over-rows'
import DropPreview from '../drag/DropPreview.vue'
import CopyCell from './CopyCell.vue'
import HandTurnButton from './HandTurnButton.vue'
import type { TrackerGroup } from './lines'
import { useReorder } from './reorder'
import { useRowStatus } from './row-status'
import { useTracker } from './tracker'

/** `across` is the number of cells on a line. */
const { group, folded } = defineProps<{
  group: TrackerGroup
  folded: boolean
  out: boolean
  across: number
  tabindex: number
}>()
const { records } = useCampaign()
const view = useGameView()
const tracker = useTracker()
const drag = useDrag()
const reorder = useReorder()
const { statusOf, selected } = useRowStatus()

const standing = computed(() => group.members.filter((id) => !tracker.isOut(id)).length)
const acting = computed(() => (folded ? tracker.acting.filter((id) => group.members.includes(id)).length : 0))
const waiting = computed(() => group.members.find((id) => !tracker.isOut(id) && statusOf(id) !== 'acted'))
const status = computed(() => {
  if (!records.encounter) return 'resting'
  if (acting.value) return 'active'
  return waiting.value === undefined ? 'acted' : 'waiting'
})
const attacked = computed(() => new Set(records.encounter?.attacked))

const note = computed(() => {
  const { length } = group.members
  const count = standing.value === length ? `${length}` : `${standing.value} of ${length}`
  if (!standing.value) return { text: `All ${length} are out` }
  if (acting.value) return { text: `${acting.value} acting`, icon: group.concealed ? EyeOff : undefined }
  if (group.concealed) return { text: `${count} hidden`, icon: EyeOff }
  if (status.value !== 'acted') return { text: `${count} standing` }
  const out = length - standing.value
  return { text: `${standing.value} acted${out ? `, ${out} out` : ''}`, icon: Check }
})

/** One copy's preview has room: that of the one under the pointer, or else of the first. */
const preview = computed(() => {
  const targeted = folded ? group.members.filter((id) => drag.previews.has(id)) : []
  const who = targeted.find((id) => id === drag.over) ?? targeted[0] ?? 0
  const [own, name] = [drag.previews.get(who), records.characters.get(who)?.name]
  if (!own || !name) return undefined
  const whose = targeted.length > 1 ? `${targeted.length} targets, such as ${name}` : name
  return { who, name, preview: { ...own, words: joined([whose, own.words], ': ') } }
})

function click(event: MouseEvent) {
  const picking = event.shiftKey || event.ctrlKey || event.metaKey
  if (picking) tracker.select([...tracker.selected, ...tracker.standingIn(group.key)])
  else if (drag.held?.how !== 'armed') tracker.toggleFold(group)
  else if (rowAround(event.target) !== null) drag.dropOn(group.key)
}
</script>

<template>
  <div
    class="combatant group"
    :class="[status, folded ? 'folded' : 'unfolded', { out, friendly: isFriendly(group) }]"
    role="row"
    :aria-label="group.name"
    :data-first="group.members[0]"
    @click="click"
  >
    <div class="tracker-line" role="presentation">
      <div
        class="who"
        role="rowheader"
        :data-group="group.key"
        @pointerdown="status !== 'resting' && reorder.drag($event, group.members)"
      >
        <SideMark :side="group.side" />
        <button
          class="serif group-name"
          :tabindex
          :aria-expanded="!folded"
          :data-explain="`${withKey(folded ? 'Show a row for each' : 'Fold into one row', keysOf('group.fold'))}\nCtrl-click selects them all.`"
        >
          <bdi class="clipped">{{ group.name }}</bdi><component :is="folded ? ChevronRight : ChevronDown" />
        </button>
        <small v-if="folded"
          ><component :is="note.icon" v-if="note.icon" /><span class="clipped">{{ note.text }}</span></small
        >
        <HandTurnButton v-if="folded && status === 'waiting' && waiting" :who="waiting" :name="group.name" :tabindex />
      </div>
      <component
        :is="view.GroupCell"
        v-if="view.GroupCell && status !== 'resting'"
        :members="group.members"
        :tabindex
      />
      <div
        v-if="folded"
        class="copies"
        :class="{ 'in-lines': group.members.length > across }"
        role="presentation"
        :style="{ '--across': across }"
      >
        <CopyCell
          v-for="id in group.members"
          :id
          :key="id"
          :status="statusOf(id)"
          :attacked="attacked.has(id)"
          :holder="tracker.turn === id"
          :selected="selected.has(id)"
          :preview="drag.previews.get(id)"
        />
      </div>
      <span v-else class="small quiet group-note" role="gridcell">{{ note.text }}</span>
    </div>
    <DropPreview v-if="preview" v-bind="preview" brief />
  </div>
</template>

<style scoped>
.group {
  cursor: pointer;
}
.group-name {
  align-items: center;
  gap: 2px;
  max-width: 100%;
  outline-offset: -2px;
  svg.lucide {
    width: 14px;
    height: 14px;
    margin-top: 2px;
  }
  .combatant.group.unfolded .who & {
    max-width: 100%;
  }
}
.copies,
.group-note {
  grid-column: var(--group-from, 2) / -1;
}
.group-note {
  padding-left: var(--group-note-inset, 0);
}
/* As a grid, every cell would be laid out again whenever one changed. */
.copies {
  display: flex;
  flex-wrap: wrap;
  max-width: calc(var(--across) * 54px + 6px);
  padding-right: 6px;
  > .copy {
    width: calc(100% / var(--across));
    height: 38px;
  }
  &.in-lines > .copy {
    height: 31px;
  }
}
</style>
