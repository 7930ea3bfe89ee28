<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Reply } from '@shared/api/call'
import { saveInLibrary } from '@shared/api/commands/library'
import { isEntry, type LibraryEntry } from '@shared/engine/actions/library'
import type { Item } from '@shared/engine/actions/schema'
import { actionWords } from '@shared/engine/actions/words'
import type { Draft } from '@shared/engine/characters'
import type { Character } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { useCampaign } from '../campaign/store'
import { send, trySend } from '../campaign/writes'
import AppMenu from '../ui/AppMenu.vue'
import NumberStepper from '../ui/NumberStepper.vue'
import ActionDialog from './ActionDialog.vue'
import EntryRow from './EntryRow.vue'
import ItemFinder from './ItemFinder.vue'
import KeepTick from './KeepTick.vue'

/** The items on a sheet. */
const { character } = defineProps<{ character: Character }>()
const emit = defineEmits<{ change: [Draft, string] }>()
const { rules, records } = useCampaign()

const items = computed(() => character.state.items)
const setItems = (to: Item[]) => emit('change', { state: { items: to } }, 'items')
const setUses = (place: number, item: Item, uses: number) => setItems(items.value.with(place, { ...item, uses }))

const isSame = (a: Item, b: Item) =>
  JSON.stringify({ ...a, id: 0, uses: 0 }) === JSON.stringify({ ...b, id: 0, uses: 0 })

/** More of what is already carried adds to its uses. */
function addItem(item: Item) {
  const place = items.value.findIndex((other) => isSame(other, item))
  const carried = items.value[place]
  if (carried) setUses(place, carried, Math.min(LIMITS.score, carried.uses + item.uses))
  else setItems([...items.value, { ...item, id: 0 }])
}

function add(entry: LibraryEntry, count: number) {
  if (entry.kind === 'item') addItem({ ...entry.value, uses: Math.min(LIMITS.score, entry.value.uses * count) })
  if (entry.kind === 'weapon')
    emit('change', { sheet: { weapons: [...character.sheet.weapons, entry.value] } }, 'weapons')
}

const editing = shallowRef<{ place?: number; saved?: Item; name?: string } | null>(null)
const keep = ref(false)

async function save(item: Item): Promise<Reply> {
  const { place } = editing.value ?? {}
  if (keep.value) {
    const reply = await trySend(saveInLibrary, { entry: { kind: 'item', value: item }, replaces: item.name })
    if (!reply.ok) return reply
  }
  if (place === undefined) addItem(item)
  else setItems(items.value.with(place, { ...item, id: items.value[place]?.id ?? 0 }))
  return { ok: true, value: null }
}

const weaponChoices = () =>
  character.sheet.weapons.map((value) => {
    const kept = records.library?.entries.some((entry) => isEntry(entry, { kind: 'weapon', name: value.name }))
    return {
      label: kept ? `${value.name}, in place of the library’s` : value.name,
      run: () => send(saveInLibrary, { entry: { kind: 'weapon', value }, replaces: value.name }),
    }
  })
</script>

<template>
  <section class="items-field" aria-label="Items">
    <div class="line small quiet">
      Items
      <AppMenu v-if="character.sheet.weapons.length" label="Weapons" :items="weaponChoices">
        <button class="link push">Keep a weapon in the library</button>
      </AppMenu>
    </div>
    <ul v-if="items.length">
      <EntryRow
        v-for="(item, place) in items"
        :key="place"
        :name="item.name"
        :words="actionWords(rules.actions, item).join(' · ')"
        @open="editing = { place, saved: item }"
        @remove="setItems(items.toSpliced(place, 1))"
      >
        <span class="small quiet">{{ item.reusable ? 'Carried' : 'Uses' }}</span>
        <NumberStepper
          :model-value="item.uses"
          :label="`uses of ${item.name}`"
          @update:model-value="setUses(place, item, $event)"
        />
      </EntryRow>
    </ul>
    <ItemFinder :owner="character.id" @pick="add" @make="editing = { name: $event }" />
    <ActionDialog
      v-if="editing"
      v-slot="{ called }"
      kind="item"
      :saved="editing.saved"
      :name="editing.name"
      :owner="character.id"
      :save
      @close="editing = null"
    >
      <KeepTick v-model="keep" :entry="{ kind: 'item', name: called }" />
    </ActionDialog>
  </section>
</template>

<style scoped>
.items-field,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--sp-1);
}
</style>
