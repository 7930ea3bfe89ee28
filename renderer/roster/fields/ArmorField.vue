<script setup lang="ts">
import { parseOrRefuse, text } from '@shared/engine/records/fields'
import TypedField from './TypedField.vue'

/** The row for a sheet's armor: its name, and in the slot the game's own numbers. */
defineProps<{ name: string }>()
const emit = defineEmits<{ rename: [string] }>()

const read = (typed: string) => emit('rename', parseOrRefuse(text('An armor’s name'), typed))
</script>

<template>
  <div class="field-row">
    <TypedField label="Armor worn" :text="name" :read />
    <slot />
  </div>
</template>
