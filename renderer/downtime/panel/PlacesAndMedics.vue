<script setup lang="ts">
import { Hospital, MapPin, Plus, Stethoscope } from '@lucide/vue'
import { useActions } from '../../actions/actions'
import AppMenu from '../../ui/AppMenu.vue'
import { usePlanning } from '../planning'

const { plan, world, editing } = usePlanning()
const placeName = (id: number | null) => plan.value.places.find((place) => place.id === id)?.name

const additions = () => [
  {
    id: 'downtime.place',
    label: 'Add a place',
    group: 'Downtime',
    run: () => (editing.value = { what: 'place', id: 0 }),
  },
  {
    id: 'downtime.facility',
    label: 'Add a facility',
    group: 'Downtime',
    run: () => (editing.value = { what: 'facility', id: 0 }),
  },
  {
    id: 'downtime.medic',
    label: 'Add an NPC medic',
    group: 'Downtime',
    run: () => (editing.value = { what: 'medic', id: 0 }),
  },
]
useActions(additions)
</script>

<template>
  <section class="panel ruled places-and-medics">
    <h2 class="label">
      Places and medics
      <AppMenu label="Add a place or a medic" :items="additions">
        <button class="btn ghost icon compact push" aria-label="Add a place or a medic"><Plus /></button>
      </AppMenu>
    </h2>
    <p v-if="!plan.places.length && !plan.outsiders.length" class="small quiet">
      Everyone is together, with no outside help.
    </p>
    <button
      v-for="{ id, name, equipped } in plan.places"
      :key="id"
      class="offer"
      @click="editing = { what: 'place', id }"
    >
      <MapPin /><span class="clipped" dir="auto">{{ name }}</span>
      <span v-if="equipped" class="small quiet push">Equipped</span>
    </button>
    <button
      v-for="{ id, facility, place } in plan.outsiders"
      :key="id"
      class="offer"
      @click="editing = { what: facility ? 'facility' : 'medic', id }"
    >
      <component :is="facility ? Hospital : Stethoscope" />
      <span class="clipped" dir="auto">{{ world.characters.find(id)?.name ?? 'Someone who has gone' }}</span>
      <span class="small quiet push clipped" dir="auto">{{ placeName(place) }}</span>
    </button>
  </section>
</template>

<style scoped>
.places-and-medics > h2.label {
  align-items: center;
  margin: -4px -6px 2px 0;
}
</style>
