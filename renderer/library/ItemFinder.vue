<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { allItems, entryName, libraryOf, type LibraryEntry } from '@shared/engine/actions/library'
import { fold, sameText } from '@shared/engine/text/typed-text'
import { nameAndCount, spellingsOf } from '@shared/roster/plurals'
import { useCampaign, worldOf } from '../campaign/store'
import { useUnsent } from '../campaign/unsent'
import { useCombobox } from '../ui/combobox'
import { entryWords, KINDS } from './entries'

const SHOWN = 30

/** Finds a starter item, or one of the library's items or weapons. Its last choice is to make a new item. */
const { owner } = defineProps<{ owner: number }>()
const emit = defineEmits<{ pick: [LibraryEntry, count: number]; make: [name: string] }>()
const { rules } = useCampaign()

const { typed, forget } = useUnsent(() => `item for ${owner}`, '')
const name = computed(() => typed.value.trim())
const open = ref(false)
const entries = computed(() => {
  const world = worldOf(rules)
  const items = allItems(world).map((value): LibraryEntry => ({ kind: 'item', value }))
  return [...items, ...libraryOf(world).filter(({ kind }) => kind === 'weapon')]
})
const matching = (words: string) =>
  entries.value
    .filter((entry) => fold(entryName(entry)).includes(fold(words)))
    .sort((a, b) => Number(sameText(entryName(b), words)) - Number(sameText(entryName(a), words)))

/** Words that find nothing as they stand may be a count and a plural: "2 medkits". */
const search = computed(() => {
  const asTyped = matching(name.value)
  const wanted = nameAndCount(name.value, [])
  if (asTyped.length || !wanted.count) return { matches: asTyped, count: 1 }
  const matches = [...new Set(spellingsOf(wanted.name).flatMap(matching))]
  return { matches: matches.filter(({ kind }) => kind === 'item' || wanted.count === 1), count: wanted.count }
})
const found = computed(() => search.value.matches.slice(0, SHOWN))

/** With nothing typed or chosen, Enter goes on to the next field, as it does in the rest of the sheet. */
const row = ref(-1)
watch(name, () => (row.value = name.value ? 0 : -1), { immediate: true })
const combobox = useCombobox(
  () => (open.value ? row.value : -1),
  () => open.value,
)

function move(by: 1 | -1) {
  open.value = true
  row.value = Math.max(0, Math.min(found.value.length, row.value + by))
}

function pick(at: number) {
  const entry = found.value[at]
  if (entry) emit('pick', entry, search.value.count)
  else emit('make', name.value)
  forget()
  open.value = false
  row.value = -1
}

function press(event: KeyboardEvent) {
  if (event.key === 'Enter' && row.value >= 0) pick(row.value)
  else if (event.key === 'Escape' && open.value) open.value = false
  else return
  event.preventDefault()
  event.stopPropagation()
}
</script>

<template>
  <div class="item-finder">
    <input
      v-model="typed"
      v-bind="combobox.field()"
      class="input"
      dir="auto"
      aria-label="Add an item"
      placeholder="Add an item by name, or a weapon from the library"
      @click="open = true"
      @input="open = true"
      @blur="open = false"
      @keydown="press"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    />
    <ul v-if="open" v-bind="combobox.list()" class="floating" aria-label="Items" tabindex="-1" @mousedown.prevent>
      <li
        v-for="(entry, i) in found"
        :key="`${entry.kind} ${entryName(entry)}`"
        v-bind="combobox.option(i)"
        class="line"
        @click="pick(i)"
      >
        <component :is="KINDS[entry.kind].icon" class="quiet" />
        <b dir="auto">{{ entryName(entry) }}</b>
        <b v-if="search.count > 1">× {{ search.count }}</b>
        <span class="small quiet clipped">{{ entryWords(entry) }}</span>
      </li>
      <li v-bind="combobox.option(found.length)" class="line" @click="pick(found.length)">
        <Plus class="quiet" /><span class="clipped">{{ name ? `Make “${name}”…` : 'Make an item of your own…' }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.item-finder {
  position: relative;
  > .input {
    width: 100%;
  }
}
/* The field is at the foot of the sheet, so there is more room above it than below. */
ul {
  position: absolute;
  inset: auto 0 calc(100% + 4px);
  max-height: 260px;
  padding: var(--sp-1);
  overflow: hidden auto;
}
li {
  height: 30px;
  padding: 0 var(--sp-2);
  border-radius: var(--r-chip);
  white-space: nowrap;
  cursor: pointer;
  &:hover,
  &[aria-selected='true'] {
    background: var(--surface-3);
  }
  &[aria-selected='true'] {
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
}
</style>
