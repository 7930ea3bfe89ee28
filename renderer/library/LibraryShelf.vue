<script setup lang="ts">
import { FileInput, Plus } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { removeFromLibrary, saveInLibrary } from '@shared/api/commands/library'
import { entryName, keyOf, LIBRARY_KINDS, type LibraryEntry, type LibraryKind } from '@shared/engine/actions/library'
import type { Item } from '@shared/engine/actions/schema'
import { useActions } from '../actions/actions'
import { useCampaign } from '../campaign/store'
import { send, trySend } from '../campaign/writes'
import { useGameView } from '../games'
import ActionDialog from './ActionDialog.vue'
import { entryWords, KINDS } from './entries'
import EntryRow from './EntryRow.vue'
import { importLibraryFrom } from './import-library'
import WeaponDialog from './WeaponDialog.vue'

const { records } = useCampaign()
const view = useGameView()
const entries = computed(() => Object.groupBy(records.library?.entries ?? [], ({ kind }) => kind))

/** The entry whose form is open, or the kind of a new one. */
const editing = shallowRef<LibraryEntry | { kind: LibraryKind; value?: undefined } | null>(null)
const close = () => (editing.value = null)
const saveAction = (kind: 'item' | 'action', replaces?: string) => (value: Item) =>
  trySend(saveInLibrary, { entry: { kind, value }, replaces })

const imported = shallowRef<string[]>([])
const picker = useFileDialog({ accept: '.tourniquet,.json', multiple: false, reset: true })
picker.onChange(async (files) => files?.[0] && (imported.value = await importLibraryFrom(files[0])))

useActions(() => [
  ...LIBRARY_KINDS.map((kind) => ({
    id: `library.${kind}`,
    label: `New ${kind}`,
    group: 'Library',
    run: () => (editing.value = { kind }),
  })),
  { id: 'library.import', label: 'Import another campaign’s library', group: 'Library', run: () => picker.open() },
])
</script>

<template>
  <div class="library">
    <div class="line intro">
      <p class="soft">
        What you make is kept here, and offered by name wherever it fits. Changing it leaves the copies that characters
        have as they are.
      </p>
      <button class="btn push" @click="picker.open()"><FileInput />From another campaign</button>
    </div>
    <div class="imported" role="status">
      <p v-for="sentence in imported" :key="sentence">{{ sentence }}</p>
    </div>
    <section v-for="kind in LIBRARY_KINDS" :key="kind" :aria-label="KINDS[kind].heading">
      <header class="line">
        <component :is="KINDS[kind].icon" class="quiet" />
        <h2 class="serif">{{ KINDS[kind].heading }}</h2>
        <span class="small quiet clipped">{{ KINDS[kind].where }}</span>
        <button class="btn compact push" @click="editing = { kind }"><Plus />New {{ kind }}</button>
      </header>
      <ul v-if="entries[kind]">
        <EntryRow
          v-for="entry in entries[kind]"
          :key="entryName(entry)"
          :name="entryName(entry)"
          :words="entryWords(entry)"
          @open="editing = entry"
          @remove="send(removeFromLibrary, keyOf(entry))"
        />
      </ul>
      <p v-else class="quiet none">None yet</p>
    </section>
    <component
      :is="view.EffectDialog"
      v-if="editing?.kind === 'effect'"
      :who="[]"
      :saved="editing.value"
      @close="close"
    />
    <WeaponDialog v-else-if="editing?.kind === 'weapon'" :saved="editing.value" @close="close" />
    <ActionDialog
      v-else-if="editing?.kind === 'item' || editing?.kind === 'action'"
      :kind="editing.kind"
      :saved="editing.value"
      :save="saveAction(editing.kind, editing.value?.name)"
      @close="close"
    />
  </div>
</template>

<style scoped>
.library {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--sp-5) var(--sp-8);
  align-content: start;
  padding: var(--sp-4) var(--sp-4) var(--sp-6) var(--sp-5);
  @media (max-width: 799px) {
    grid-template-columns: minmax(0, 1fr);
  }
}
.intro,
.imported {
  grid-column: 1 / -1;
}
.imported {
  padding: var(--sp-2) var(--sp-3);
  border-radius: var(--r-row);
  box-shadow: inset 0 0 0 1px var(--line-2);
  overflow-wrap: anywhere;
  &:empty {
    position: absolute;
    padding: 0;
  }
}
header {
  margin-bottom: var(--sp-2);
  h2 {
    font-size: var(--fs-name);
  }
}
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--sp-1);
}
.none {
  padding: 14px var(--sp-3);
  border: 1px dashed var(--line-2);
  border-radius: var(--r-row);
}
</style>
