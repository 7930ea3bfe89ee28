<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useSessionStorage } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { listPrepared, listRoster } from '@shared/api/calls/roster'
import { prepareEncounter } from '@shared/api/commands/prepared'
import { UNTITLED } from '@shared/engine/records/prepared-encounter'
import { shelfOf, SHELVES } from '@shared/roster/roster-entry'
import { useActions } from '../actions/actions'
import { useLiveAnswer } from '../campaign/live-answer'
import { useCampaign } from '../campaign/store'
import { send } from '../campaign/writes'
import FileButtons from '../files/FileButtons.vue'
import ScreenFrame from '../frame/ScreenFrame.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { openNewCharacter } from './dialogs'
import PastFights from './prepared/PastFights.vue'
import PreparedShelf from './prepared/PreparedShelf.vue'
import CharacterShelf from './screen/CharacterShelf.vue'
import { addStarterBestiary } from './starter-bestiary'

const PEOPLE = { all: 'Everyone', party: 'Party', npcs: 'NPCs', bestiary: 'Bestiary', archive: 'Archive' }
const FIGHTS = { prepared: 'Prepared fights', past: 'Past fights' }

const tab = useSessionStorage<string>(`roster tab ${useCampaign().campaign.uuid}`, 'all')
const shelf = computed(() => SHELVES.find((each) => each === tab.value) ?? null)
const { answer: roster } = useLiveAnswer(listRoster, {})
const { answer: prepared, settled } = useLiveAnswer(listPrepared, {})
const people = useTemplateRef('people')

const counts = computed((): Record<string, unknown[] | undefined> => ({
  ...Object.groupBy(roster.value ?? [], shelfOf),
  prepared: prepared.value,
}))

const MAKERS = {
  party: { label: 'New character', run: () => openNewCharacter() },
  npcs: { label: 'New NPC', run: () => openNewCharacter({ side: 'enemy' }) },
  bestiary: { label: 'New template', run: () => openNewCharacter({ side: 'enemy', kind: 'template' }) },
  prepared: { label: 'Prepare a fight', run: prepare },
}
const maker = computed(() => {
  if (tab.value in FIGHTS) return MAKERS.prepared
  return shelf.value === 'npcs' || shelf.value === 'bestiary' ? MAKERS[shelf.value] : MAKERS.party
})

function prepare() {
  tab.value = 'prepared'
  return send(prepareEncounter, { name: UNTITLED })
}

useActions(() => [
  { id: 'roster.npc', group: 'Roster', ...MAKERS.npcs },
  { id: 'roster.template', group: 'Roster', ...MAKERS.bestiary },
  { id: 'roster.prepare', group: 'Roster', ...MAKERS.prepared },
  { id: 'roster.starters', group: 'Roster', label: 'Add the starter bestiary', run: addStarterBestiary },
])
</script>

<template>
  <ScreenFrame title="Roster">
    <template #actions>
      <button class="btn primary" @click="maker.run()"><Plus />{{ maker.label }}</button>
    </template>
    <div class="line roster-bar">
      <ChoiceSwitch
        v-for="(tabs, group) in { Characters: PEOPLE, Fights: FIGHTS }"
        :key="group"
        v-slot="{ value, label }"
        v-model="tab"
        :aria-label="group"
        :choices="Object.entries(tabs)"
      >
        {{ label }}<small v-if="counts[value]?.length">{{ counts[value]?.length }}</small>
      </ChoiceSwitch>
      <FileButtons class="push" :selected="people?.picked ?? []" />
    </div>
    <PastFights v-if="tab === 'past'" />
    <template v-else-if="tab === 'prepared'">
      <PreparedShelf v-if="prepared" :fights="prepared" :settled @make="prepare" />
    </template>
    <CharacterShelf v-else-if="roster" ref="people" :roster :shelf :maker />
  </ScreenFrame>
</template>

<style src="./screen/shelf.css"></style>

<style scoped>
.roster-bar {
  flex-wrap: wrap;
  padding: 10px var(--sp-4) 10px var(--sp-3);
  border-bottom: 1px solid var(--line);
  small {
    font-size: var(--fs-xs);
    font-weight: var(--fw-regular);
    color: var(--text-3);
  }
  @media (max-width: 1199px) {
    .switch :deep(button) {
      padding: 0 7px;
    }
    & :deep(.btn > svg:first-child) {
      display: none;
    }
  }
}
</style>
