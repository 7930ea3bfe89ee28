<script setup lang="ts">
import { computed } from 'vue'
import type { Draft } from '@shared/engine/characters'
import { isFriendly, SIDES, type Character } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { readTags, tagsAsTyped } from '@shared/roster/tags'
import TypedField from '../fields/TypedField.vue'
import ProfileField from './ProfileField.vue'

/** What a character has in any game. */
const { character } = defineProps<{ character: Character }>()
const emit = defineEmits<{ change: [Draft, string] }>()

const pass = (draft: Draft, what: string) => emit('change', draft, what)
const chosen = <Field extends 'side' | 'kind'>(field: Field) =>
  computed({ get: () => character[field], set: (value) => pass({ [field]: value }, field) })
const side = chosen('side')
const kind = chosen('kind')
const wasExtra = character.kind === 'extra'

const flags = computed(() => {
  const inPerson = character.kind !== 'template'
  const all = [
    { field: 'away', label: 'Away', applies: inPerson && isFriendly(character), explain: 'Left out of new fights.' },
    {
      field: 'gmRun',
      label: 'Run by the GM',
      applies: character.side === 'party',
      explain: 'The app rolls for this character.',
    },
    { field: 'minion', label: 'Minion', applies: character.side !== 'party', explain: 'Drops without ceremony.' },
  ] as const
  return all.filter(({ field, applies }) => applies || character[field])
})
</script>

<template>
  <div class="stack profile-fields">
    <div class="field-row">
      <label class="field">
        <span>Side</span>
        <select v-model="side" class="input">
          <option v-for="each in SIDES" :key="each" :value="each">{{ capitalised(each) }}</option>
        </select>
      </label>
      <label class="field">
        <span>Type</span>
        <select v-model="kind" class="input">
          <option value="named">A character</option>
          <option value="template">A template</option>
          <option v-if="wasExtra" value="extra">This fight’s only</option>
        </select>
      </label>
    </div>
    <div class="line profile-flags">
      <label v-for="{ field, label, explain } in flags" :key="field" class="tick" :data-explain="explain">
        <input type="checkbox" :checked="character[field]" @change="pass({ [field]: !character[field] }, 'role')" />
        {{ label }}
      </label>
    </div>
    <TypedField
      label="Tags"
      :text="tagsAsTyped(character.tags)"
      :read="(typed) => pass({ tags: readTags(typed) }, 'tags')"
    />
    <ProfileField :character field="traits" label="Traits" lines="prose" @change="pass" />
    <ProfileField :character field="gear" label="Gear" lines="prose" @change="pass" />
    <div class="field-row">
      <ProfileField :character field="money" label="Money" @change="pass" />
      <ProfileField :character field="experience" label="Experience" @change="pass" />
    </div>
    <ProfileField :character field="notes" label="Notes" lines="prose" @change="pass" />
    <ProfileField :character field="privateNotes" label="Private notes" lines="prose" @change="pass" />
  </div>
</template>

<style scoped>
.stack.profile-fields {
  gap: var(--sp-2);
}
.line.profile-flags {
  gap: var(--sp-4);
}
</style>
