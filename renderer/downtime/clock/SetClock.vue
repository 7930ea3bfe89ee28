<script setup lang="ts">
import { ref, watch } from 'vue'
import { setClock } from '@shared/api/commands/clock'
import { dateAfter, DAY, dayOf, HOUR, timeOfDay } from '@shared/engine/clock'
import { useCampaign } from '../../campaign/store'
import { trySend } from '../../campaign/writes'
import WholeInput from '../../ui/WholeInput.vue'

const emit = defineEmits<{ done: [] }>()
const store = useCampaign()

const { minute, firstDate } = store.campaign
const day = ref(dayOf(minute))
const time = ref(timeOfDay(minute))
const date = ref(firstDate === null ? '' : dateAfter(firstDate, dayOf(minute) - 1))
const problem = ref('')

const isDay = (typed: number) => typed >= 1 && typed <= 1_000_000

// In a campaign that has a calendar, another day is another date, unless the GM has typed one.
const dateTyped = ref(false)
watch(day, (now) => {
  if (firstDate !== null && !dateTyped.value && isDay(now)) date.value = dateAfter(firstDate, now - 1)
})

async function set() {
  if (!isDay(day.value)) return void (problem.value = 'The day must be a whole number from 1 to 1,000,000.')
  if (!time.value) return void (problem.value = 'The time needs its hours and its minutes.')
  const [hours = 0, minutes = 0] = time.value.split(':').map(Number)
  const reply = await trySend(setClock, {
    minute: (day.value - 1) * DAY + hours * HOUR + minutes,
    firstDate: date.value ? dateAfter(date.value, 1 - day.value) : null,
  })
  if (reply.ok) emit('done')
  else problem.value = reply.error
}
</script>

<template>
  <form class="set-clock" novalidate @submit.prevent="set">
    <label class="field"><span>Day</span><WholeInput v-model="day" /></label>
    <label class="field"><span>Time</span><input v-model="time" class="input" type="time" /></label>
    <label class="field"
      ><span>Its date, if you keep one</span
      ><input v-model="date" class="input" type="date" max="9999-12-31" @input="dateTyped = true"
    /></label>
    <button class="btn">Set</button>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </form>
</template>

<style scoped>
.set-clock {
  display: grid;
  grid-template-columns: 76px 120px minmax(0, 1fr) auto;
  align-items: end;
  gap: var(--sp-2);
  .problem {
    grid-column: 1 / -1;
  }
}
</style>
