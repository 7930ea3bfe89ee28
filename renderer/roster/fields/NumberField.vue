<script setup lang="ts">
import { readWhole } from '@shared/engine/records/fields'
import { LIMITS } from '@shared/engine/records/limits'
import TypedField from './TypedField.vue'

/** A whole number. With `derived` it overrules one: left blank, it shows that number and emits `clear`. */
const {
  label,
  value,
  derived,
  least = 0,
  most = LIMITS.score,
  look = 'number',
} = defineProps<{
  label: string
  value?: number
  derived?: number
  least?: number
  most?: number
  look?: 'number' | 'stat' | 'score'
}>()
const emit = defineEmits<{ change: [number]; clear: [] }>()

function set(to: number | undefined) {
  if (to === value) return
  if (to === undefined) emit('clear')
  else emit('change', to)
}

function read(typed: string) {
  if (derived !== undefined && !typed.trim()) return set(undefined)
  set(readWhole(typed.replace(/^\s*\+/, ''), label, least, most))
}

const selectAll = ({ target }: FocusEvent) => target instanceof HTMLInputElement && target.select()
</script>

<template>
  <TypedField
    :label
    :text="String(value ?? '')"
    :read
    :look="`number-field as-${look}`"
    :placeholder="derived"
    :inputmode="least < 0 ? undefined : 'numeric'"
    all-or-nothing
    @focus="selectAll"
  />
</template>
