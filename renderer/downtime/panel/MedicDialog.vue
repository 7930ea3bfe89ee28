<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { reactive, ref } from 'vue'
import { listRoster } from '@shared/api/calls/roster'
import { fixPlan, removeMedic, saveFacility, saveMedic } from '@shared/downtime/plan-commands'
import type { Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { shelfOf } from '@shared/roster/roster-entry'
import { ask } from '../../campaign/client'
import { useCampaign } from '../../campaign/store'
import { useSubmit } from '../../campaign/submit'
import { useUnsent } from '../../campaign/unsent'
import { send, trySend } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import WholeInput from '../../ui/WholeInput.vue'
import { usePlanning } from '../planning'

/** A medic from outside the party: someone on the roster, or a facility with its doctor's numbers. */
const { id, facility } = defineProps<{ id: Id; facility: boolean }>()
const emit = defineEmits<{ close: [] }>()
const { doctor, equipment } = useCampaign().rules.downtime
const { plan, world, editing } = usePlanning()
const fix = editing.value?.fix
const neededAt = fix?.provides?.what === 'facility' ? fix.provides.place : null

const saved = plan.value.outsiders.find((outsider) => outsider.id === id)
const character = world.value.characters.find(id)
const where = reactive({ place: saved?.place ?? neededAt, allowed: saved?.allowed ?? true })
const unsent = useUnsent(`facility ${id}`, character?.name ?? '')
const name = unsent.typed
const numbers = reactive(
  character ? doctor.read(character) : Object.fromEntries(doctor.numbers.map(({ id, usual }) => [id, usual])),
)
const chosen = ref(id)
const { problem, submit } = useSubmit(() => emit('close'), unsent)
const what = facility ? 'facility' : 'NPC medic'

const npcs = computedAsync(async () => {
  const taken = plan.value.outsiders.map((outsider) => outsider.id)
  const roster = facility || saved ? [] : ((await ask(listRoster, {})) ?? [])
  return roster.filter((entry) => shelfOf(entry) === 'npcs' && !taken.includes(entry.id))
}, null)

function save() {
  if (!facility && !chosen.value) return void (problem.value = 'Choose someone from the roster.')
  return submit(() => {
    if (!facility) return trySend(saveMedic, { id: chosen.value, ...where })
    const given = { id: saved?.id, name: name.value, numbers: { ...numbers }, ...where }
    return fix
      ? trySend(fixPlan, { edit: fix.edit, provides: { what: 'facility', ...given } })
      : trySend(saveFacility, given)
  })
}

async function remove() {
  if (await send(removeMedic, { id })) emit('close')
}
</script>

<template>
  <AppDialog :title="saved ? capitalised(what) : `New ${what}`" :width="440" @close="emit('close')">
    <form id="medic-form" class="stack" novalidate @submit.prevent="save">
      <template v-if="facility">
        <label class="field"><span>Name</span><input v-model="name" class="input" dir="auto" autofocus /></label>
        <fieldset class="doctor-numbers">
          <legend class="unseen">Its doctor’s numbers</legend>
          <label v-for="number in doctor.numbers" :key="number.id" class="field">
            <span>{{ number.label }}</span><WholeInput v-model="numbers[number.id]" />
          </label>
        </fieldset>
        <p v-if="equipment" class="small quiet">Its doctor has their own {{ equipment }}.</p>
      </template>
      <p v-else-if="saved" class="serif clipped" dir="auto">{{ name }}</p>
      <label v-else class="field">
        <span>From the roster</span>
        <select v-model="chosen" class="input" autofocus>
          <option :value="0" disabled>
            {{ npcs?.length === 0 ? 'The roster has no NPCs yet' : 'Choose someone' }}
          </option>
          <option v-for="npc in npcs" :key="npc.id" :value="npc.id">{{ npc.name }}</option>
        </select>
      </label>
      <label v-if="plan.places.length" class="field">
        <span>Where</span>
        <select v-model="where.place" class="input">
          <option :value="null">With those who are at no place</option>
          <option v-for="place in plan.places" :key="place.id" :value="place.id">{{ place.name }}</option>
        </select>
      </label>
      <label class="tick"
        ><input v-model="where.allowed" type="checkbox" />“Plan for me” may use
        {{ facility ? 'it' : 'this medic' }}</label
      >
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </form>
    <template #footer>
      <button v-if="saved" class="btn ghost" @click="remove">Remove</button>
      <button class="btn primary push" form="medic-form">{{ saved ? 'Save' : 'Add' }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.doctor-numbers {
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
  gap: var(--sp-3);
}
</style>
