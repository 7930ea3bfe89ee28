<script setup lang="ts">
import type { Draft } from '@shared/engine/characters'
import { profileSchema, type Character } from '@shared/engine/records'
import { parseOrRefuse } from '@shared/engine/records/fields'
import TypedField from '../fields/TypedField.vue'

const { field, label } = defineProps<{
  character: Character
  field: 'name' | 'player' | 'traits' | 'gear' | 'money' | 'experience' | 'notes' | 'privateNotes'
  label: string
}>()
const emit = defineEmits<{ change: [Draft, string] }>()

const read = (typed: string) =>
  emit('change', { [field]: parseOrRefuse<string>(profileSchema.shape[field], typed) }, label.toLowerCase())
</script>

<template>
  <TypedField :label :text="character[field]" :read :all-or-nothing="field === 'name'" />
</template>
