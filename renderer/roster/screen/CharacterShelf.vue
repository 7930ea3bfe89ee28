<script setup lang="ts">
import { BookPlus, Plus, Tag, X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { compareText } from '@shared/engine/text/typed-text'
import { noteOn, shelfOf, type RosterEntry, type Shelf } from '@shared/roster/roster-entry'
import { searchRoster } from '@shared/roster/search'
import { distinctTags, hasTag } from '@shared/roster/tags'
import { enabled, actionsOf, useActions, type MenuEntry } from '../../actions/actions'
import { keysOf } from '../../actions/common-keys'
import { useCampaign } from '../../campaign/store'
import { useGameView } from '../../games'
import AppMenu from '../../ui/AppMenu.vue'
import CharacterForm from '../editor/CharacterForm.vue'
import PortraitImage from '../PortraitImage.vue'
import RowWords from '../RowWords.vue'
import SearchBox from '../SearchBox.vue'
import { addStarterBestiary, lacksStarters, wantsStarters } from '../starter-bestiary'
import PickList from './PickList.vue'
import { useSelection } from './selection'
import { selectionActions } from './selection-actions'
import SeveralCharacters from './SeveralCharacters.vue'

/** The characters of one shelf, or with null everyone who is not archived. */
const { roster, shelf } = defineProps<{ roster: RosterEntry[]; shelf: Shelf | null; maker: MenuEntry }>()

const SEARCH_PAUSE_MS = 200
const EMPTY = {
  all: ['Nobody here yet', 'Type in your players’ characters, import them, or start with some creatures to fight.'],
  party: ['No party yet', 'Party members and allies keep their injuries from one fight to the next.'],
  npcs: ['No named NPCs yet', 'A named NPC comes to a fight in person, and leaves it with their wounds.'],
  bestiary: ['The bestiary is empty', 'A template comes to a fight as numbered copies, as many as you like.'],
  archive: ['The archive is empty', 'Archive someone to keep them out of lists and fights without deleting them.'],
}

const { records } = useCampaign()
const view = useGameView()
const root = useTemplateRef('root')
const list = useTemplateRef('list')
const form = useTemplateRef('form')
const query = ref('')
const tag = ref<string | null>(null)

const onShelf = computed(() => roster.filter((entry) => (shelf ? shelfOf(entry) === shelf : !entry.archived)))
const tagged = computed(() => onShelf.value.filter((entry) => tag.value === null || hasTag(entry, tag.value)))
const shown = computed(() => searchRoster(tagged.value, query.value))
const { picked, selected, pickFirst } = useSelection(
  () => roster,
  () => shown.value,
)
watch([() => shelf, query, tag], pickFirst)

// The sheet waits for a pause in a search, so that each key has only the list to draw.
const searching = useTimeoutFn(() => {}, SEARCH_PAUSE_MS, { immediate: false })
watch(query, () => searching.start(), { flush: 'sync' })
const opened = computed<RosterEntry | undefined>((before) => (searching.isPending.value ? before : selected.value[0]))
const offersStarters = computed(() => (shelf === 'bestiary' ? lacksStarters(roster) : !shelf && wantsStarters(roster)))

const tagChoices = (): MenuEntry[] =>
  distinctTags(onShelf.value.flatMap(({ tags }) => tags))
    .sort(compareText)
    .map((label) => ({ label, run: () => (tag.value = label) }))

const focusOn = (selector: string) => root.value?.querySelector<HTMLElement>(selector)?.focus()
const backToList = ({ target }: Event) =>
  target instanceof Element && !target.closest('[role=menu]') && focusOn('.pick-list')
const showEveryone = () => ((query.value = ''), (tag.value = null))

async function focusSheet() {
  searching.stop()
  await nextTick()
  return form.value ? form.value.focus() : focusOn('[data-field]')
}

useActions(() => [
  ...selectionActions(selected.value),
  {
    id: 'roster.edit',
    label: 'Go to the sheet',
    group: 'Roster',
    keys: keysOf('character.edit'),
    overrides: true,
    run: focusSheet,
  },
  {
    id: 'roster.find',
    label: 'Search the roster',
    group: 'Roster',
    keys: keysOf('roster.find'),
    run: () => focusOn('[type=search]'),
  },
  {
    id: 'roster.all',
    label: 'Select everyone shown',
    group: 'Roster',
    keys: ['Mod+A'],
    run: () => (picked.value = shown.value.map(({ id }) => id).reverse()),
  },
])
/** The full record of a character, where the page holds it. */
const loaded = (id: number) => [records.characters.get(id) ?? []].flat()

defineExpose({ picked: computed(() => selected.value.map(({ id }) => id)) })

/** A search has no use for the signs that Alt types. A screen's key that is a plain letter stays a letter here. */
const screenKeys = computed(() =>
  actionsOf('Go to')
    .flatMap(({ keys = [] }) => keys.filter((key) => key.includes('Alt+')))
    .join(' '),
)
</script>

<template>
  <div ref="root" class="shelf">
    <div v-if="!onShelf.length && !selected.length" class="empty-state">
      <h2 class="serif">{{ EMPTY[shelf ?? 'all'][0] }}</h2>
      <p>{{ EMPTY[shelf ?? 'all'][1] }}</p>
      <div v-if="shelf !== 'archive'" class="line">
        <button class="btn primary" @click="maker.run()"><Plus />{{ maker.label }}</button>
        <button v-if="shelf === null || shelf === 'bestiary'" class="btn" @click="addStarterBestiary">
          <BookPlus />Add the starter bestiary
        </button>
      </div>
    </div>
    <template v-else>
      <div class="shelf-list">
        <div class="line shelf-filters">
          <SearchBox
            v-model="query"
            type="search"
            aria-label="Search the roster"
            placeholder="Name, tag or player"
            :data-lets-through="screenKeys"
            @keydown="list?.press($event)"
            @blur="searching.stop()"
          />
          <AppMenu v-if="onShelf.some(({ tags }) => tags.length)" label="Tags" :items="tagChoices">
            <button class="btn icon" aria-label="Show one tag" data-explain="Show one tag"><Tag /></button>
          </AppMenu>
        </div>
        <p v-if="tag" class="line">
          <button class="chip" :aria-label="`Stop showing only ${tag}`" @click="tag = null">
            <span class="clipped">{{ tag }}</span><i>{{ shown.length }}</i
            ><X />
          </button>
        </p>
        <PickList
          v-if="shown.length"
          ref="list"
          v-slot="{ item }"
          v-model="picked"
          label="Characters"
          :items="shown"
          multiple
          @open="focusSheet"
        >
          <PortraitImage :of="item" />
          <RowWords :name="item.name" :note="noteOn(item)" />
          <component :is="view.Vitals" v-for="character in loaded(item.id)" :key="character.id" :character />
        </PickList>
        <p v-else class="quiet" role="status">
          Nobody here matches. <button class="link" @click="showEveryone">Clear the search</button>
        </p>
        <button v-if="offersStarters" class="btn" @click="addStarterBestiary">
          <BookPlus />Add the starter bestiary
        </button>
      </div>
      <section class="shelf-detail" aria-label="Sheet" @keydown.esc="backToList">
        <SeveralCharacters v-if="selected.length > 1" :selected />
        <CharacterForm v-else-if="opened" :id="opened.id" ref="form" :key="opened.id">
          <AppMenu :label="`More for ${opened.name}`" :items="() => enabled(selectionActions(selected))" />
        </CharacterForm>
      </section>
    </template>
  </div>
</template>

<style scoped>
.shelf-filters > :first-child {
  flex: 1;
}
.shelf-list .total.vitals {
  font-size: var(--fs-md);
}
</style>
