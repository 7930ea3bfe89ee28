<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { linesOfCommand } from '@shared/api/page-records'
import { groupAttacked } from '@shared/engine/fight/group-attack'
import { roundBegan } from '@shared/engine/fight/turns'
import { isOutcome } from '@shared/engine/outcome'
import { resultsFirst, summaryOf } from '@shared/journal/summary'
import { lazyDialog } from '../actions/lazy-dialog'
import { useCampaign } from '../campaign/store'
import { useGameView } from '../games'
import DiceFaces from '../ui/DiceFaces.vue'
import PhraseText from '../ui/PhraseText'
import { useDrag } from './drag/drag'
import UpkeepSummary from './UpkeepSummary.vue'

const ResultDetail = lazyDialog(() => import('./ResultDetail.vue'))

const { records } = useCampaign()
const view = useGameView()
const drag = useDrag()

/** Everything that the last eventful command reported. */
const lines = computed(() => linesOfCommand(records))
const isUpkeep = computed(() => lines.value.length > 1 && lines.value.some((line) => isOutcome(roundBegan, line)))
/** A group attack is told by its summaries, which open to each roll. */
const told = computed(() => {
  const summaries = lines.value.filter((line) => isOutcome(groupAttacked, line))
  return summaries.length ? summaries : resultsFirst(lines.value)
})
const dice = computed(() => (isUpkeep.value ? undefined : told.value[0]?.dice))

const fighting = computed(() => {
  const { order = [], withdrawn = {} } = records.encounter ?? {}
  return order.filter((id) => !withdrawn[id])
})
const nobodyHasActed = computed(() => {
  const { encounter } = records
  return encounter !== null && !encounter.acted.length && !encounter.used?.length
})
const words = computed(() => summaryOf(told.value))

const button = useTemplateRef('button')
const open = ref(false)
watch(button, () => (open.value = false))
</script>

<template>
  <div class="latest-bar" :class="{ upkeep: isUpkeep }">
    <section class="latest" aria-label="Latest result">
      <component :is="drag.held.payload.Options" v-if="drag.held?.payload.Options" />
      <template v-else>
        <button
          v-if="lines.length"
          ref="button"
          class="latest-words"
          aria-haspopup="dialog"
          :aria-expanded="open"
          @click="open = !open"
        >
          <DiceFaces v-if="dice" :dice />
          <UpkeepSummary v-if="isUpkeep" :lines />
          <PhraseText v-else class="latest-text" :of="words" />
        </button>
        <ResultDetail v-if="open && button" :button :lines @close="open = false" />
        <component :is="view.Amendments" />
      </template>
    </section>
    <component
      :is="view.RoundChoices"
      v-if="view.RoundChoices && nobodyHasActed && !drag.held?.payload.Options"
      class="round-choices"
      :who="fighting"
    />
  </div>
</template>

<style scoped>
.latest-bar {
  flex: none;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: var(--sp-4);
  padding: 0 16px 0 20px;
  user-select: none;
  border-top: 1px solid var(--line);
  &.upkeep {
    background: var(--surface-2);
    box-shadow: inset 3px 0 var(--accent);
  }
}
.latest {
  flex: auto;
  min-width: 0;
  min-height: 35px;
  display: flex;
  align-items: center;
  gap: 6px;
}
.round-choices {
  padding-block: 3px;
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
  > .latest-text {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
}
.latest :deep(.latest-detail) {
  width: min(520px, 90vw);
  max-height: var(--reka-popper-available-height);
  padding: var(--sp-3) var(--sp-4);
  overflow-y: auto;
  user-select: text;
}
</style>
