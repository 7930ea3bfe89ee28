<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Draft } from '@shared/engine/characters'
import type { Id } from '@shared/engine/records'
import { useGameView } from '../../games'
import ItemsField from '../../library/ItemsField.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import { enterGoesOn } from '../fields/reading'
import UnsavedAlert from '../UnsavedAlert.vue'
import MedicalHistory from './MedicalHistory.vue'
import PortraitPicker from './PortraitPicker.vue'
import ProfileField from './ProfileField.vue'
import ProfileFields from './ProfileFields.vue'
import { useWorkingCopy } from './working-copy'
import BodyField from '../fields/BodyField.vue'

/** One character's whole sheet, for as long as it is mounted. With no `id`, the first thing typed creates the character. The slot goes beside the name. */
const { id, start = {} } = defineProps<{ id: Id | null; start?: Draft }>()
const emit = defineEmits<{ gone: [] }>()

const view = useGameView()
const { character, gone, unfinished, unsaved, problem, note, save, discard } = useWorkingCopy(id, start)
watch(gone, () => emit('gone'))

const PAGES = [
  ['sheet', 'Sheet'],
  ['history', 'History'],
] as const
const page = ref<'sheet' | 'history'>('sheet')
const hasHistory = computed(() => id !== null && character.value?.kind !== 'template')

const head = useTemplateRef('head')
/** Focuses the name, once the character has loaded. */
const focus = async () => (await until(head).toBeTruthy()).querySelector('input')?.focus()

defineExpose({ character, unfinished, unsaved, save, focus })
</script>

<template>
  <div class="character-form" @keydown.enter.exact="enterGoesOn">
    <UnsavedAlert :problem @retry="save" @discard="discard" />
    <template v-if="character">
      <div ref="head" class="form-head">
        <PortraitPicker :character @change="note({ portrait: $event }, 'portrait')" />
        <ProfileField :character field="name" label="Name" look="name-field" @change="note" />
        <ProfileField
          v-if="character.side === 'party' || character.player"
          :character
          field="player"
          label="Player"
          @change="note"
        />
        <div class="line">
          <ChoiceSwitch v-if="hasHistory" v-model="page" aria-label="Page" :choices="PAGES" />
          <slot />
        </div>
      </div>
      <MedicalHistory v-if="page === 'history'" :who="character.id" />
      <div v-else class="character-pages">
        <div class="sheet-page">
          <component :is="view.SheetEditor" :sheet="character.sheet" :state="character.state" @change="note" />
          <ItemsField :character @change="note" />
          <BodyField
            :model-value="character.sheet.body"
            @update:model-value="note({ sheet: { body: $event } }, 'body')"
          />
        </div>
        <ProfileFields :character @change="note" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.character-form {
  container: character / inline-size;
  display: grid;
  gap: var(--sp-4);
  align-content: start;
  grid-template-columns: minmax(0, 1fr);
}
/* The body is shown first, and tabbed to last, so that typing in a paper sheet goes from the name to the stats. */
.sheet-page {
  display: grid;
  gap: var(--sp-3);
  align-content: start;
  grid-template-columns: minmax(0, 1fr);
}
.body-field {
  order: -1;
}
.character-pages {
  display: grid;
  gap: var(--sp-5) var(--sp-6);
  grid-template-columns: minmax(0, 1fr);
  @container character (min-width: 820px) {
    grid-template-columns: minmax(0, 1fr) minmax(260px, 30%);
    & > :last-child {
      padding-left: var(--sp-6);
      border-left: 1px solid var(--line);
    }
  }
}
</style>
