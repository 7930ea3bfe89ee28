<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { joinEncounter } from '@shared/api/commands/encounter'
import { bringReinforcements } from '@shared/api/commands/prepared'
import { groupWords, type PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { useCampaign } from '../../campaign/store'
import { useSubmit } from '../../campaign/submit'
import { trySend } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import { useReinforcements } from '../reinforcements'
import LineUp from './LineUp.vue'

const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const groups = shallowRef<PreparedGroup[]>([])

const taken = computed(() => [store.records.encounter, ...store.campaign.paused].flatMap((fight) => fight?.order ?? []))
const waiting = useReinforcements()

const { problem, submit } = useSubmit(() => emit('close'))
const lineUp = useTemplateRef('lineUp')
const add = () =>
  lineUp.value?.finish(!groups.value.length) && submit(() => trySend(joinEncounter, { groups: groups.value }))
const bring = (some: PreparedGroup[]) =>
  submit(() => trySend(bringReinforcements, { groups: some.map(({ id }) => id) }))
</script>

<template>
  <AppDialog title="Add combatants" :width="860" :sticky="groups.length > 0" @close="emit('close')">
    <LineUp
      ref="lineUp"
      v-model="groups"
      heading="Joining"
      autofocus
      :taken
      :can-submit="groups.length > 0"
      @entered="add"
      @submit="add"
    >
      <section v-if="waiting.length && !groups.length" class="line-up-part">
        <h2 class="label">
          Reinforcements<button v-if="waiting.length > 1" class="link" @click="bring(waiting)">Bring in all</button>
        </h2>
        <div v-for="group in waiting" :key="group.id" class="line">
          <bdi class="serif clipped reinforcement">{{ groupWords(group) }}</bdi>
          <button class="btn compact push" :aria-label="`Bring in ${groupWords(group)}`" @click="bring([group])">
            Bring in
          </button>
        </div>
        <p class="small quiet fight-notes" dir="auto">{{ store.records.encounter?.notes }}</p>
      </section>
      <template #empty
        >To gather several or set their side, click them in the list. End with “hidden” to keep them from the
        players.</template
      >
    </LineUp>
    <template #footer>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <p v-else class="small quiet">
        <kbd>Enter</kbd> adds them to the fight. <kbd>Shift Enter</kbd> gathers more first.
      </p>
      <button class="btn primary push" @click="add">Add to the fight</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.reinforcement {
  font-size: var(--fs-lg);
}
.fight-notes {
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
