<script setup lang="ts">
import { Check, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { baseNameOf } from '@shared/engine/fight/creature-names'
import { isFriendly, type Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { useCampaign } from '../../campaign/store'
import { useGameView } from '../../games'
import SideMark from '../../ui/SideMark.vue'
import { useDrag, type RowPreview } from '../drag/drag'
import DropPreview from '../drag/DropPreview.vue'
import HandTurnButton from './HandTurnButton.vue'
import { useReorder } from './reorder'
import type { RowStatus } from './row-status'

const { id, status } = defineProps<{
  id: Id
  status: RowStatus
  out: boolean
  selected: boolean
  tabindex: number
  preview?: RowPreview
}>()
const store = useCampaign()
const view = useGameView()
const drag = useDrag()
const reorder = useReorder()

const character = computed(() => store.records.characters.get(id))
const withdrawn = computed(() => status === 'fled' || status === 'surrendered')

/** However long its name, a creature's number or letter stays in view. */
const named = computed(() => {
  const name = character.value?.name ?? ''
  const stem = baseNameOf(name)
  return { stem, number: name.slice(stem.length) }
})

const note = computed(() => {
  if (!character.value) return { text: '' }
  const { concealed, side, away } = character.value
  const own = view.rowNote(character.value)
  if (withdrawn.value) return { text: capitalised(status) }
  if (status === 'active') return { text: 'Acting now', icon: concealed ? EyeOff : undefined }
  if (own.urgent) return { text: own.text, icon: concealed ? EyeOff : undefined }
  if (concealed) return { text: 'Hidden from players', icon: EyeOff }
  if (status === 'acted') return { text: 'Acted', icon: Check }
  const mark = away ? 'Away' : side === 'ally' || side === 'neutral' ? capitalised(side) : ''
  return { text: [mark, own.text].filter(Boolean).join(' · ') }
})
</script>

<template>
  <div
    v-if="character"
    class="combatant"
    :class="[status, { out, targeted: preview, friendly: isFriendly(character) }]"
    role="row"
    :aria-label="character.name"
    :aria-selected="selected"
    :aria-current="status === 'active' || undefined"
    :data-row="id"
    @click="drag.clickRow(id, $event)"
  >
    <div class="tracker-line" role="presentation">
      <div class="who" role="rowheader" @pointerdown="status !== 'resting' && reorder.drag($event, [id])">
        <SideMark :side="character.side" />
        <span class="serif"
          ><bdi class="clipped">{{ named.stem }}</bdi
          >{{ named.number }}</span
        >
        <small
          ><component :is="note.icon" v-if="note.icon" /><span class="clipped">{{ note.text }}</span></small
        >
        <HandTurnButton v-if="status === 'waiting' && !out" :who="id" :name="character.name" :tabindex />
      </div>
      <component
        :is="view.Cells"
        :character
        :after="preview?.after"
        :fighting="status !== 'resting' && !out"
        :tabindex
      />
    </div>
    <DropPreview v-if="preview" :who="id" :name="character.name" :preview />
  </div>
</template>
