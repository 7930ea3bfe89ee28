<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { startEncounter } from '@shared/api/commands/encounter'
import { startPrepared } from '@shared/api/commands/prepared'
import { whyLeftOut, type StartingSide } from '@shared/engine/fight/line-up'
import { LIMITS } from '@shared/engine/records/limits'
import type { PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { useCampaign, worldOf } from '../../campaign/store'
import { useSubmit } from '../../campaign/submit'
import { useUnsent } from '../../campaign/unsent'
import { trySend } from '../../campaign/writes'
import FightForecast from '../../fight-forecast/FightForecast.vue'
import { useGameView } from '../../games'
import AppDialog from '../../ui/AppDialog.vue'
import PreparedList from '../prepared/PreparedList.vue'
import LineUp from './LineUp.vue'
import StartedBy from './StartedBy.vue'

const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const view = useGameView()
const world = worldOf(store.rules)
const party = world.party().map((member) => ({ ...member, leftOut: whyLeftOut(world, member) }))

const who = ref(party.flatMap(({ id, leftOut }) => (leftOut ? [] : id)))
const groups = shallowRef<PreparedGroup[]>([])
const unsent = useUnsent('fight name', '')
const name = unsent.typed
const startedBy = ref<StartingSide | number | null>(null)

const coming = computed(() => party.filter(({ id }) => who.value.includes(id)))
const comingIds = computed(() => coming.value.map(({ id }) => id))
const initiators = computed(() => (typeof startedBy.value === 'number' ? [startedBy.value] : (startedBy.value ?? [])))
const taken = [...party.map(({ id }) => id), ...store.campaign.paused.flatMap(({ order }) => order)]

const { problem, submit } = useSubmit(() => emit('close'), unsent)

const lineUp = useTemplateRef('lineUp')

function start() {
  if (!lineUp.value?.finish()) return
  if (!who.value.length && !groups.value.length) return (problem.value = 'Choose someone to be in it first.')
  return submit(() =>
    trySend(startEncounter, {
      name: name.value,
      who: comingIds.value,
      groups: groups.value,
      initiators: initiators.value,
    }),
  )
}
</script>

<template>
  <AppDialog title="Start a fight" :width="1160" :sticky="groups.length > 0" @close="emit('close')">
    <LineUp ref="lineUp" v-model="groups" heading="The others" autofocus :taken can-submit @submit="start">
      <div class="field-row">
        <label class="field">
          <span>The fight’s name</span>
          <input
            v-model="name"
            class="input"
            dir="auto"
            placeholder="A fight"
            :maxlength="LIMITS.name"
            @keydown.enter="start"
          />
        </label>
        <StartedBy v-model="startedBy">
          <option v-for="member in coming" :key="member.id" :value="member.id">{{ member.name }}</option>
          <template v-for="group in groups" :key="group.id">
            <option v-if="group.who !== null" :value="group.who">{{ group.label }}</option>
          </template>
        </StartedBy>
      </div>
      <section v-if="party.length" class="line-up-part">
        <h2 class="label">The party</h2>
        <div class="party-ticks">
          <label v-for="{ id, name: member, leftOut } in party" :key="id" class="tick">
            <input v-model="who" type="checkbox" :value="id" :disabled="leftOut === 'in a paused fight'" />
            <bdi class="clipped">{{ member }}</bdi>
            <span v-if="leftOut" class="small quiet">{{ leftOut }}</span>
          </label>
        </div>
        <component :is="view.RoundChoices" v-if="view.RoundChoices" class="party-choices" :who="comingIds" />
      </section>
      <PreparedList
        v-if="!groups.length"
        @start="(id) => submit(() => trySend(startPrepared, { id, who: comingIds }))"
      />
      <template #empty>Nobody yet. Type a name and press Enter, or click one in the list.</template>
      <template #forecast><FightForecast v-model:groups="groups" :who="comingIds" :initiators /></template>
    </LineUp>
    <template #footer>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <p v-else class="small quiet">
        <kbd>Enter</kbd> adds what you have typed. With nothing typed, it starts the fight.
      </p>
      <button class="btn primary push" @click="start">Start the fight</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.party-ticks {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--sp-4);
  .tick {
    max-width: 100%;
    min-height: 26px;
    white-space: nowrap;
  }
}
.line-up-part > .party-choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
  & :deep(.line) {
    justify-content: space-between;
  }
}
</style>
