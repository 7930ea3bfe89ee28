<script setup lang="ts">
import { computed } from 'vue'
import type { PlanEdit } from '@shared/downtime/editing'
import { editPlan } from '@shared/downtime/plan-commands'
import { LIMITS } from '@shared/engine/records/limits'
import { capitalised } from '@shared/engine/text/phrase'
import { useCampaign } from '../../campaign/store'
import { send } from '../../campaign/writes'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import PhraseText from '../../ui/PhraseText'
import { partyFitWords } from '../forecast/fit-words'
import { usePlanning } from '../planning'
import PlanDayField from './PlanDayField.vue'

const { downtime } = useCampaign().rules
const { world, plan, forecast, advanceBy } = usePlanning()

const set = (label: string, fields: PlanEdit['set']) => send(editPlan, { label, set: fields })

function leaveAfter(lastDay: number | null) {
  advanceBy.value = lastDay ?? advanceBy.value
  void set('Change the last day', { lastDay })
}

const rests = downtime.rests.map(({ id, short, effect }) => [id, short, effect] as const)
const rest = computed({
  get: () => plan.value.rest,
  set: (rest) => void set('Change the default rest', { rest }),
})
const equipped = computed({
  get: () => plan.value.equipped,
  set: (equipped) => void set('Change the equipment', { equipped }),
})
const leaving = computed({
  get: () => plan.value.lastDay !== null,
  set: (on) => leaveAfter(on ? advanceBy.value : null),
})
const clear = () => send(editPlan, { label: 'Clear the plan', remove: plan.value.blocks.map(({ id }) => id) })
</script>

<template>
  <section class="panel ruled plan-form">
    <h2 class="label">
      The party<button v-if="plan.blocks.length" class="link push" @click="clear">Clear the plan</button>
    </h2>
    <p class="soft party-fit"><PhraseText :of="partyFitWords(world, forecast)" /></p>
    <div class="line">
      Days to advance
      <button
        v-if="forecast?.most && forecast.most !== advanceBy"
        class="link small"
        @click="advanceBy = forecast.most"
      >
        Till fit
      </button>
      <NumberStepper v-model="advanceBy" class="push" label="Days to advance" :least="1" :most="LIMITS.days" />
    </div>
    <div class="line">
      Empty days
      <ChoiceSwitch v-model="rest" class="push empty-days" aria-label="Rest on empty days" :choices="rests" />
    </div>
    <div class="line">
      <label class="tick" data-explain="Plan for me starts nothing whose recovery would run past that day.">
        <input v-model="leaving" type="checkbox" />{{ leaving ? 'We leave after' : 'We leave on a set day' }}
      </label>
      <PlanDayField
        v-if="plan.lastDay !== null"
        label="Last day"
        :model-value="plan.lastDay"
        :most="LIMITS.days"
        @update:model-value="leaveAfter"
      />
    </div>
    <label v-if="downtime.equipment" class="tick">
      <input v-model="equipped" type="checkbox" />{{ capitalised(downtime.equipment) }} at hand
    </label>
  </section>
</template>

<style scoped>
.switch.empty-days > :deep(button) {
  padding-inline: 6px;
}
.party-fit {
  min-height: 18px;
  margin-top: -6px;
}
</style>
