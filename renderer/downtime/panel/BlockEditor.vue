<script setup lang="ts">
import { Trash2, X } from '@lucide/vue'
import { computed } from 'vue'
import { candidates, candidateWords } from '@shared/downtime/medics'
import { kindOf, needOf } from '@shared/downtime/rules'
import { LIMITS } from '@shared/engine/records/limits'
import type { Block } from '@shared/engine/records/plan'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { usePlanning } from '../planning'
import { toolOf } from '../tools'
import type { DowntimeView } from '../view'
import MedicCard from './MedicCard.vue'
import PlanDayField from './PlanDayField.vue'

const TESTS = [
  [false, 'Each day'],
  [true, 'Once a block'],
] as const

const { block } = defineProps<{ block: Block; view: DowntimeView }>()
const { tools, simulation, world, schedule, selectedId, change, remove } = usePlanning()

const kind = computed(() => kindOf(world.value, block))
const spans = computed(() => kind.value?.spans ?? true)
const tool = computed(() => toolOf(tools.value, world.value, block))
const medic = computed(() => (block.medic === null ? undefined : world.value.characters.find(block.medic)))
const medics = computed(() => candidates(simulation.value, schedule.value, block, block.day))
const subject = computed(() => {
  const owner = block.who === null ? 'Everyone' : world.value.character(block.who).name
  return [owner, needOf(world.value, block)?.title].filter(Boolean).join(': ')
})

const set = (fields: Partial<Block>) => change('Change', block, () => fields)
const field = <Name extends keyof Block>(name: Name, also: Partial<Block> = {}) =>
  computed({ get: () => block[name], set: (value) => void set({ [name]: value, ...also }) })

const [day, days, pinned, waits] = [field('day'), field('days'), field('pinned'), field('waits')]
const once = field('once', { passed: null })
const medicId = field('medic', { passed: null })

/** The other rests, or the other places. */
const siblings = computed(() => (kind.value ? [] : tools.value.filter((other) => other.kind === block.kind)))
const sibling = computed({
  get: () => tool.value,
  set: (chosen) => void set({ rest: chosen?.rest ?? null, place: chosen?.place ?? null }),
})

function leave() {
  document.querySelector<HTMLElement>(`[data-block="${block.id}"]`)?.focus()
}
</script>

<template>
  <section class="panel ruled block-editor plan-form" aria-label="Selected block" @keydown.esc="leave">
    <h2 class="label">
      <span class="clipped">{{ tool?.label }}</span>
      <button
        class="btn ghost icon compact push"
        aria-label="Delete the block"
        data-explain="Delete"
        @click="remove(block)"
      >
        <Trash2 />
      </button>
      <button class="btn ghost icon compact" aria-label="Back to the plan" @click="selectedId = null"><X /></button>
    </h2>
    <p class="serif clipped block-subject" dir="auto">{{ subject }}</p>

    <select v-if="siblings.length" v-model="sibling" class="input" :aria-label="block.place ? 'Place' : 'Rest'">
      <option v-for="(option, i) in siblings" :key="i" :value="option">{{ option.label }}</option>
    </select>
    <select v-if="kind?.medic" v-model="medicId" class="input" aria-label="Medic">
      <option v-if="!medics.some((option) => option.medic.id === block.medic)" :value="block.medic" disabled>
        Choose a medic
      </option>
      <option v-for="option in medics" :key="option.medic.id" :value="option.medic.id">
        {{ candidateWords(option)
        }}{{ option.hindrance === 'apart' ? ', elsewhere' : option.hindrance === 'away' ? ', away' : '' }}
      </option>
    </select>
    <MedicCard v-if="medic" :block :medic :numbers="view.medicNumbers(medic, block.kind)" />

    <div class="line">
      {{ pinned ? 'On' : 'From' }}
      <PlanDayField v-model="day" label="First day" :most="LIMITS.days - block.days + 1" />
    </div>
    <div v-if="spans" class="line">
      Days <NumberStepper v-model="days" class="push" label="Days" :least="1" :most="LIMITS.days - block.day + 1" />
    </div>
    <div v-if="kind?.testsOnce" class="line">
      Test
      <ChoiceSwitch v-model="once" class="push" aria-label="Test" :choices="TESTS" />
    </div>
    <label v-if="kind?.medic?.capacity" class="tick"
      ><input v-model="waits" type="checkbox" />Only when the medic has room</label
    >
    <template v-if="kind?.risk">
      <label class="tick"><input v-model="pinned" type="checkbox" />Pin to this day, and take the risk</label>
      <p v-if="!pinned" class="small quiet">It is done on the first safe day, and again until it succeeds.</p>
      <p v-if="block.by !== null" class="small quiet">
        Only if the recovery is over by {{ schedule.dayText(block.by) }}.
        <button class="link" @click="set({ by: null })">Lift that</button>
      </p>
    </template>
    <p class="small quiet">The arrow keys move it{{ spans ? '; with Shift they resize it' : '' }}.</p>
  </section>
</template>

<style scoped>
.block-editor {
  > h2.label {
    align-items: center;
    gap: 0;
    margin: -4px -6px -8px 0;
  }
  .block-subject {
    font-size: var(--fs-name);
  }
}
</style>
