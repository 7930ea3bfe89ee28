<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { useGameView } from '../../games'
import SideMark from '../../ui/SideMark.vue'
import { useDrag } from '../drag/drag'
import DropPreview from '../drag/DropPreview.vue'
import ConditionIcon from './ConditionIcon.vue'
import HarmStrip from './HarmStrip.vue'

const { id } = defineProps<{ id: Id }>()
const { records } = useCampaign()
const view = useGameView()
const drag = useDrag()

const character = computed(() => records.characters.get(id))
const glance = computed(() => character.value && view.glance(character.value))
const note = computed(() => character.value && view.rowNote(character.value))
const preview = computed(() => drag.previews.get(id))
</script>

<template>
  <template v-if="character && glance">
    <button
      class="docked"
      :class="{ targeted: preview, urgent: note?.urgent }"
      :data-docked="id"
      :data-explain="
        [note?.urgent ? note.text : [], glance.chips.map(({ text }) => text)].flat().join('\n') || undefined
      "
      @click="drag.clickRow(id, $event)"
    >
      <SideMark :side="character.side" />
      <bdi class="serif clipped">{{ character.name }}</bdi>
      <ConditionIcon v-for="(chip, i) in glance.chips.slice(0, 2)" :key="i" :chip />
      <span class="small soft push">{{ glance.score }}</span>
      <HarmStrip :harm="glance.harm" :after="preview?.after && view.glance(preview.after).harm" />
    </button>
    <DropPreview v-if="preview && drag.over === id" :who="id" :name="character.name" :preview role="status" brief />
  </template>
</template>

<style scoped>
.docked {
  position: relative;
  flex: 0 1 200px;
  min-width: 0;
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 8px 7px;
  border-radius: var(--r-control);
  background: var(--surface-3);
  white-space: nowrap;
  outline-offset: -1.5px;
  --mark-size: 8px;
  .serif {
    font-size: var(--fs-md);
  }
  .harm-strip {
    position: absolute;
    inset: auto 8px 4px;
    height: 4px;
  }
  &.urgent {
    background: var(--wound-tint);
    box-shadow: inset 0 0 0 1px var(--wound);
  }
  &.targeted {
    outline: 1.5px dashed var(--text);
  }
  .targeting & {
    cursor: crosshair;
  }
}
</style>
