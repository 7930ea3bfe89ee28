<script setup lang="ts">
import { computed, ref } from 'vue'
import { moveClock, sleepTillMorning } from '@shared/api/commands/clock'
import { clockText, DAY, HOUR, minutesTillMorning, spanText, whyClockIsStopped } from '@shared/engine/clock'
import { toRequest, type CommandRequest } from '@shared/engine/command'
import { LIMITS } from '@shared/engine/records/limits'
import { plainDigits } from '@shared/engine/text/typed-text'
import { useCampaign, worldOf } from '../../campaign/store'
import { sendRequest } from '../../campaign/writes'
import DangerNotice from '../../triage/DangerNotice.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useDowntimeView } from '../use-view'
import RestChoice from './RestChoice.vue'
import SetClock from './SetClock.vue'

const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const view = useDowntimeView()

const STEPS = [10, HOUR, 4 * HOUR]
const UNITS = { minutes: 1, hours: HOUR, days: DAY }

const stopped = (minutes: number) => whyClockIsStopped(worldOf(store.rules), minutes)
const tillMorning = computed(() => minutesTillMorning(store.campaign.minute))
const later = (minutes: number) => clockText(store.campaign.minute + minutes, store.campaign.firstDate)

const amount = ref('8')
const unit = ref(HOUR)
const problem = ref('')

function run(what: CommandRequest) {
  emit('close')
  void sendRequest(what)
}

const pass = (minutes: number) => run(toRequest(moveClock, { minutes }))

function passTyped() {
  const minutes = Math.round(Number(plainDigits(amount.value)) * unit.value)
  const inRange = minutes >= 1 && minutes <= LIMITS.days * DAY
  problem.value = inRange
    ? (stopped(minutes) ?? '')
    : `Time passes by at least a minute, and at most ${LIMITS.days} days.`
  if (!problem.value) pass(minutes)
}
</script>

<template>
  <AppDialog :title="later(0)" :width="500" @close="emit('close')">
    <div class="stack clock-dialog">
      <p v-if="store.records.encounter" class="alert">{{ stopped(1) }}</p>
      <DangerNotice @resume="emit('close')" />
      <h3 class="label">
        Sleep till morning<i>{{ later(tillMorning) }}</i>
      </h3>
      <RestChoice
        label="Sleep till morning"
        :minutes="tillMorning"
        :disabled="Boolean(stopped(tillMorning))"
        @choose="run(toRequest(sleepTillMorning, { rest: $event }))"
      />

      <h3 class="label">Let time pass</h3>
      <fieldset class="line" :disabled="Boolean(stopped(1))" aria-label="Let time pass">
        <button
          v-for="minutes in STEPS"
          :key="minutes"
          class="btn"
          :disabled="Boolean(stopped(minutes))"
          @click="pass(minutes)"
        >
          {{ spanText(minutes) }}
        </button>
        <button
          v-for="pause in view?.pauses"
          :key="pause.label"
          class="btn"
          :data-explain="pause.explain"
          @click="run(pause.request)"
        >
          {{ pause.label }}
        </button>
        <form class="line" novalidate @submit.prevent="passTyped">
          <input v-model="amount" class="input" inputmode="decimal" aria-label="How long" />
          <select v-model="unit" class="input" aria-label="Unit">
            <option v-for="(minutes, name) in UNITS" :key="name" :value="minutes">{{ name }}</option>
          </select>
          <button class="btn">Pass</button>
        </form>
      </fieldset>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>

      <h3 class="label">Set the clock<i>A correction, which heals nobody</i></h3>
      <SetClock @done="emit('close')" />
    </div>
  </AppDialog>
</template>

<style scoped>
.clock-dialog {
  gap: var(--sp-2);
  > h3 {
    display: flex;
    justify-content: space-between;
  }
  > h3:not(:first-child) {
    margin-top: var(--sp-3);
  }
  > h3 i {
    font-weight: var(--fw-regular);
    letter-spacing: 0;
    text-transform: none;
  }
  fieldset {
    flex-wrap: wrap;
  }
  fieldset input {
    width: 56px;
  }
}
</style>
