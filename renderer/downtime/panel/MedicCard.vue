<script setup lang="ts">
import { computed } from 'vue'
import { loadOf, medicOn } from '@shared/downtime/medics'
import { kindOf } from '@shared/downtime/rules'
import type { Character } from '@shared/engine/records'
import { daysOf, type Block } from '@shared/engine/records/plan'
import { percent } from '@shared/engine/text/phrase'
import { usePlanning } from '../planning'

/** A block's medic: their odds of success, and their patients on the block's busiest day. */
const { block, medic } = defineProps<{ block: Block; medic: Character; numbers: string }>()
const { simulation, world, schedule } = usePlanning()

const kind = computed(() => kindOf(world.value, block))
const rules = computed(() => kind.value?.medic)
const patient = computed(() => world.value.character(block.who ?? medic.id))
const odds = computed(() => medicOn(simulation.value, schedule.value, block, block.day)?.odds ?? null)
const load = computed(() => {
  const given = kind.value
  if (!given?.medic?.capacity) return undefined
  return daysOf(block)
    .map((day) => loadOf(world.value, schedule.value.day(day), medic, given))
    .sort((a, b) => b.patients.length - a.patients.length || b.waiting - a.waiting)[0]
})
</script>

<template>
  <div class="medic-card">
    <p class="small quiet">{{ numbers }}</p>
    <template v-if="odds !== null">
      <p class="line">
        <span class="soft">{{ rules?.terms(patient, block.target) }}</span><b class="push">{{ percent(odds) }}</b>
      </p>
      <div class="odds-meter" aria-hidden="true">
        <i v-for="tenth in 10" :key="tenth" :class="{ on: tenth <= Math.round(odds * 10) }" />
      </div>
    </template>
    <template v-if="load">
      <p class="line">
        Patients, busiest day
        <span class="push soft">
          <b :class="load.patients.length > load.most ? 'tone-wound' : 'tone-strong'">{{ load.patients.length }}</b>
          of {{ load.most }}
        </span>
      </p>
      <ul class="small">
        <li v-for="{ id, who } in load.patients" :key="id" class="clipped" dir="auto">
          {{ world.character(who ?? medic.id).name }}
        </li>
        <li
          v-for="free in Math.max(0, Math.min(load.most, 6) - load.patients.length)"
          :key="`free ${free}`"
          class="free"
        >
          Free
        </li>
        <li v-if="load.waiting" class="free">{{ load.waiting }} waiting</li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
.medic-card {
  display: grid;
  gap: 5px;
  .odds-meter {
    display: flex;
    gap: 2px;
    margin-bottom: 4px;
  }
  .odds-meter i {
    flex: 1;
    height: 5px;
    border-radius: 1px;
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  .odds-meter .on {
    background: var(--heal);
    box-shadow: none;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--sp-1);
  }
  li {
    padding: 0 4px;
    line-height: 22px;
    text-align: center;
    border-radius: var(--r-chip);
    background: var(--heal-tint);
    color: var(--heal-text);
    font-weight: var(--fw-medium);
  }
  .free {
    background: none;
    color: var(--text-3);
    font-weight: var(--fw-regular);
    outline: 1px dashed var(--line-2);
    outline-offset: -1px;
  }
}
</style>
