<script setup lang="ts">
import { Eye, Scale, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { withCommas } from '@shared/engine/records/fields'
import { groupWords } from '@shared/engine/records/prepared-encounter'
import { arrivalOf, MOST_ROUNDS } from '@shared/fight-forecast/fight'
import { ordersWords } from '@shared/fight-forecast/words'
import NumberStepper from '../ui/NumberStepper.vue'
import { useForecast } from './ask-worker'
import ForecastOrders from './ForecastOrders.vue'
import ForecastSummary from './ForecastSummary.vue'
import HowMany from './HowMany.vue'
import PartyFates from './PartyFates.vue'
import { rehearse } from './rehearsal'
import { useFight, useOrders, type LineUp } from './use-fight'
import WatchDialog from './WatchDialog.vue'

/** The whole forecast of a line-up. It is a column where it is narrow, and spreads out where it is wide. */
const lineUp = defineProps<LineUp>()
const emit = defineEmits<{ 'update:groups': [groups: LineUp['groups']] }>()

const orders = useOrders()
const fight = useFight(lineUp, orders)
const { forecast, problem, stale, done } = useForecast(() => fight.value)
if (!lineUp.underWay && !lineUp.groups.length) rehearse()

const countable = computed(() => lineUp.groups.filter(({ who, side }) => who === null && side === 'enemy'))
const waiting = computed(() => lineUp.groups.filter(({ reinforcement }) => reinforcement))
const open = ref<'howMany' | 'orders' | null>(null)
const toggle = (part: typeof open.value) => (open.value = open.value === part ? null : part)
const watching = ref(false)

const recount = (line: Id, count: number) =>
  emit(
    'update:groups',
    lineUp.groups.map((group) => (group.id === line ? { ...group, count } : group)),
  )
</script>

<template>
  <section class="fight-forecast" aria-label="Forecast" :aria-busy="!done">
    <h2 class="label">
      Forecast
      <i v-if="forecast">{{ stale ? 'Playing…' : `${withCommas(forecast.runs)} runs${done ? '' : '…'}` }}</i>
    </h2>
    <p v-if="!fight && !groups.length" class="quiet">
      Add a creature, and the fight is played 2,000 times by its rules to see who comes out of it.
    </p>
    <p v-else-if="problem" class="soft" role="status">{{ problem }}</p>
    <p v-else-if="!fight || !forecast" class="quiet">Playing…</p>
    <template v-else>
      <div class="forecast-parts" :class="{ stale }">
        <div class="stack">
          <ForecastSummary :forecast />
          <div class="forecast-tools">
            <button
              v-if="countable.length"
              class="btn compact"
              :aria-pressed="open === 'howMany'"
              @click="toggle('howMany')"
            >
              <Scale />How many?
            </button>
            <button class="btn compact" @click="watching = true"><Eye />Watch one</button>
            <button class="btn compact" :aria-pressed="open === 'orders'" @click="toggle('orders')">
              <SlidersHorizontal />Tactics
            </button>
          </div>
        </div>
        <ForecastOrders v-if="open === 'orders'" v-model="orders" />
        <div v-else class="stack">
          <HowMany
            v-if="open === 'howMany' && countable.length"
            :fight
            :lines="countable"
            :fixed="underWay"
            @use="recount"
          />
          <PartyFates :forecast />
        </div>
      </div>
      <div v-for="group in waiting" :key="group.id" class="line soft">
        <bdi class="clipped">{{ groupWords(group) }}</bdi>
        <span class="arrival-words push small quiet">Comes in round</span>
        <NumberStepper
          :model-value="arrivalOf(fight, group.id)"
          :label="`round of ${groupWords(group)}`"
          :least="(fight.encounter?.round ?? 0) + 1"
          :most="(fight.encounter?.round ?? 0) + MOST_ROUNDS"
          @update:model-value="orders.arrivals[group.id] = $event"
        />
      </div>
      <p v-if="open !== 'orders'" class="small quiet">There is no map. {{ ordersWords(orders) }}</p>
      <WatchDialog v-if="watching" :fight :forecast :settled="done" @close="watching = false" />
    </template>
  </section>
</template>

<style scoped>
.fight-forecast {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-rows: max-content;
  gap: var(--sp-2);
  > .label {
    display: flex;
    justify-content: space-between;
    > i {
      font-weight: var(--fw-regular);
      letter-spacing: 0;
      text-transform: none;
    }
  }
}
.forecast-parts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
  align-items: start;
  gap: var(--sp-3) var(--sp-6);
  > .stack {
    gap: var(--sp-2);
  }
}
/* The figures are those of the line-up before. */
.stale {
  filter: saturate(0.2);
}
.arrival-words {
  flex: none;
}
.forecast-tools {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  svg.lucide {
    width: 14px;
    height: 14px;
  }
}
</style>
