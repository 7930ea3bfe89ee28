<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, defineAsyncComponent, useTemplateRef } from 'vue'
import { listRoster } from '@shared/api/calls/roster'
import { shelfOf, SHELVES, type RosterEntry } from '@shared/roster/roster-entry'
import { useActions } from '../actions/actions'
import { useLiveAnswer } from '../campaign/live-answer'
import FileButtons from '../files/FileButtons.vue'
import ScreenFrame from '../frame/ScreenFrame.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { openNewCharacter } from './dialogs'
import CharacterShelf from './screen/CharacterShelf.vue'
import { addStarterBestiary } from './starter-bestiary'
import { LIBRARY_TAB, useRosterTab } from './tab'

const LibraryShelf = defineAsyncComponent(() => import('../library/LibraryShelf.vue'))

const PEOPLE = { all: 'Everyone', party: 'Party', npcs: 'NPCs', bestiary: 'Bestiary', archive: 'Archive' }

const tab = useRosterTab()
const shelf = computed(() => SHELVES.find((each) => each === tab.value) ?? null)
const { answer: roster } = useLiveAnswer(listRoster, {})
const people = useTemplateRef('people')

const counts = computed((): Partial<Record<string, RosterEntry[]>> => Object.groupBy(roster.value ?? [], shelfOf))

const MAKERS = {
  party: { label: 'New character', run: () => openNewCharacter() },
  npcs: { label: 'New NPC', run: () => openNewCharacter({ side: 'enemy' }) },
  bestiary: { label: 'New template', run: () => openNewCharacter({ side: 'enemy', kind: 'template' }) },
}
const maker = computed(() =>
  shelf.value === 'npcs' || shelf.value === 'bestiary' ? MAKERS[shelf.value] : MAKERS.party,
)

useActions(() => [
  { id: 'roster.npc', group: 'Roster', ...MAKERS.npcs },
  { id: 'roster.template', group: 'Roster', ...MAKERS.bestiary },
  { id: 'roster.starters', group: 'Roster', label: 'Add the starter bestiary', run: addStarterBestiary },
])
</script>

<template>
  <ScreenFrame title="Roster">
    <template #actions>
      <button class="btn primary" @click="maker.run()"><Plus />{{ maker.label }}</button>
    </template>
    <div class="line shelf-bar roster-bar">
      <ChoiceSwitch v-slot="{ value, label }" v-model="tab" aria-label="Characters" :choices="Object.entries(PEOPLE)">
        {{ label }}<small v-if="counts[value]?.length">{{ counts[value]?.length }}</small>
      </ChoiceSwitch>
      <ChoiceSwitch
        v-model="tab"
        aria-label="Your own"
        :choices="[[LIBRARY_TAB, 'Library', 'Your own effects, items, actions and weapons']]"
      />
      <FileButtons class="push" :selected="people?.picked ?? []" />
    </div>
    <LibraryShelf v-if="tab === LIBRARY_TAB" />
    <CharacterShelf v-else-if="roster" ref="people" :roster :shelf :maker />
  </ScreenFrame>
</template>

<style src="./screen/shelf.css"></style>

<style scoped>
@media (max-width: 959px) {
  .roster-bar :deep(.btn > svg:first-child) {
    display: none;
  }
}
</style>
