<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@shared/engine/records'
import { useGameView } from '../../games'
import PhraseText from '../../ui/PhraseText'
import { dangerWords, fitWords } from '../forecast/fit-words'
import ForecastChart from '../forecast/ForecastChart.vue'
import type { Board } from './board'
import { lanesOf, steadyLanes } from './lanes'
import PlanLane from './PlanLane.vue'

const { character, board, charts } = defineProps<{
  character: Character
  board: Board
  charts: boolean
}>()
const { Vitals } = useGameView()

const outlook = computed(() => board.forecast?.outlooks.get(character.id))
const open = computed(() => charts && !board.world.rules.downtime.isFit(character))
const lanes = steadyLanes(() => lanesOf(board, character))
const view = computed(() => board.view)
const guides = computed(() => view.value.guides(character))
const role = computed(() => {
  const treats = board.schedule.plan.blocks.some(({ medic }) => medic === character.id)
  return board.view.supplies?.(character) ?? (treats && board.view.isTrained(character) ? 'Medic' : '')
})
</script>

<template>
  <section class="plan-row" :class="{ open }" :data-who="character.id" :aria-label="character.name">
    <div class="patient-top">
      <div class="plan-head">
        <div class="line">
          <h3 class="serif clipped" dir="auto">{{ character.name }}</h3>
          <span v-if="role" class="small quiet patient-role">{{ role }}</span>
          <component :is="Vitals" :character class="push" />
        </div>
        <template v-if="open">
          <p class="small soft fit-words"><PhraseText v-if="outlook" :of="fitWords(outlook)" /></p>
          <component :is="view.Injuries" :character />
        </template>
      </div>
      <template v-if="outlook">
        <ForecastChart
          v-if="open"
          :outlook
          :guides
          :measure="view.measure"
          :days="board.days"
          :day-width="board.dayWidth"
        />
        <p v-else class="small soft fit-words">
          <PhraseText :of="fitWords(outlook)" />
          <b v-if="outlook.danger" class="tone-wound"> · {{ dangerWords(outlook) }}</b>
        </p>
      </template>
    </div>
    <PlanLane v-for="line in lanes" :key="line.key" :line />
  </section>
</template>

<style scoped>
.patient-top {
  min-height: 27px;
  h3 {
    font-size: var(--fs-lg);
    line-height: 24px;
  }
  .plan-head {
    padding-top: 3px;
  }
  .patient-role {
    flex: none;
  }
  .total.vitals {
    flex: none;
    font-size: var(--fs-lg);
    font-weight: var(--fw-strong);
  }
  > .fit-words {
    position: sticky;
    left: var(--head-w);
    justify-self: start;
    align-self: center;
    padding-left: 8px;
  }
  .open > & {
    min-height: 84px;
  }
  .open > & h3 {
    font-size: var(--fs-name);
  }
  .open > & .plan-head {
    padding-top: 7px;
  }
  .plan-head .fit-words {
    min-height: 16px;
    margin-bottom: 9px;
    white-space: nowrap;
  }
}
</style>
