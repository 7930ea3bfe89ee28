<script setup lang="ts">
import { reactive } from 'vue'
import { removePlace, savePlace } from '@shared/downtime/plan-commands'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import { useSubmit } from '../../campaign/submit'
import { useUnsent } from '../../campaign/unsent'
import { send, trySend } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import { usePlanning } from '../planning'

const { id } = defineProps<{ id: Id }>()
const emit = defineEmits<{ close: [] }>()
const { downtime } = useCampaign().rules

const saved = usePlanning().plan.value.places.find((place) => place.id === id)
const unsent = useUnsent(`place ${id}`, saved?.name ?? '')
const place = reactive({ id, rest: downtime.rests[0].id, equipped: false, ...saved, name: unsent.typed })
const { problem, submit } = useSubmit(() => emit('close'), unsent)
const save = () => submit(() => trySend(savePlace, { ...place }))

async function remove() {
  if (await send(removePlace, { id })) emit('close')
}
</script>

<template>
  <AppDialog :title="saved ? 'Place' : 'New place'" :width="420" @close="emit('close')">
    <form id="place-form" class="stack" @submit.prevent="save">
      <label class="field"><span>Name</span><input v-model="place.name" class="input" dir="auto" autofocus /></label>
      <label class="field">
        <span>The best rest to be had</span>
        <select v-model="place.rest" class="input">
          <option v-for="rest in downtime.rests" :key="rest.id" :value="rest.id">{{ rest.label }}</option>
        </select>
      </label>
      <label v-if="downtime.equipment" class="tick"
        ><input v-model="place.equipped" type="checkbox" />It has {{ downtime.equipment }}</label
      >
      <p class="small quiet">
        It joins the blocks. Drag it onto someone’s row to put them there; a medic treats only those in the same place.
      </p>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </form>
    <template #footer>
      <button v-if="saved" class="btn ghost" @click="remove">Remove</button>
      <button class="btn primary push" form="place-form">{{ saved ? 'Save' : 'Add' }}</button>
    </template>
  </AppDialog>
</template>
