<script setup lang="ts">
import { PopoverContent, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed } from 'vue'
import { roundBegan } from '@shared/engine/fight/turns'
import { isOutcome } from '@shared/engine/outcome'
import { summaryOf } from '@shared/journal/summary'
import { useCampaign } from '../campaign/store'
import { useGameView } from '../games'
import JournalEntry from '../journal/JournalEntry.vue'
import DiceFaces from '../ui/DiceFaces.vue'
import PhraseText from '../ui/PhraseText'
import { useDrag } from './drag/drag'
import { linesOfCommand } from '@shared/api/page-records'

const { records } = useCampaign()
const view = useGameView()
const drag = useDrag()

/** Everything that the last eventful command reported. */
const lines = computed(() => linesOfCommand(records))
const isUpkeep = computed(() => lines.value.length > 1 && lines.value.some((line) => isOutcome(roundBegan, line)))
const dice = computed(() => (isUpkeep.value ? undefined : lines.value[0]?.dice))
const words = computed(() => summaryOf(lines.value))
</script>

<template>
  <section class="latest" :class="{ upkeep: isUpkeep }" aria-label="Latest result">
    <component :is="drag.held.payload.Options" v-if="drag.held?.payload.Options" />
    <template v-else>
      <PopoverRoot v-if="lines.length">
        <PopoverTrigger class="latest-words">
          <DiceFaces v-if="dice" :dice />
          <PhraseText :of="words" />
        </PopoverTrigger>
        <PopoverContent
          class="floating stack latest-detail"
          side="top"
          align="start"
          :side-offset="6"
          :collision-padding="8"
          aria-label="Dice and arithmetic"
        >
          <JournalEntry v-for="line in lines" :key="line.id" :line />
        </PopoverContent>
      </PopoverRoot>
      <component :is="view.Amendments" />
    </template>
  </section>
</template>

<style scoped>
.latest {
  flex: none;
  min-height: 36px;
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 16px 0 20px;
  border-top: 1px solid var(--line);
  &.upkeep {
    background: var(--surface-2);
    box-shadow: inset 3px 0 var(--accent);
  }
}
.latest-words {
  flex: 1;
  min-width: 0;
  min-height: 32px;
  display: flex;
  align-items: center;
  gap: var(--sp-2);
  line-height: 16px;
  outline-offset: -2px;
  > .dice-faces {
    flex: none;
    flex-wrap: nowrap;
    max-width: 40%;
    overflow: hidden;
    font-size: var(--fs-xs);
  }
  > :deep(span:last-child) {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .upkeep & > :deep(span:last-child) {
    -webkit-line-clamp: 4;
    margin-block: 1px;
  }
}
.latest :deep(.latest-detail) {
  width: min(520px, 90vw);
  max-height: var(--reka-popper-available-height);
  padding: var(--sp-3) var(--sp-4);
  overflow-y: auto;
}
</style>
