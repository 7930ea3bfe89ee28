<script setup lang="ts">
import { LIMITS } from '@shared/engine/limits'
import { refuse } from '@shared/engine/refusal'
import { readWhole } from '../../ui/typed-number'
import { refusalOf } from './reading'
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

let before = value

function set(to: number | undefined) {
  if (to === value) return
  if (to === undefined) emit('clear')
  else emit('change', to)
}

function read(typed: string) {
  if (derived !== undefined && !typed.trim()) return set(undefined)
  const problem = refusalOf(() => set(readWhole(typed.replace(/^\s*\+/, ''), label, least, most)))
  if (!problem) return
  // "1000" was 100 a keystroke ago, and she meant neither.
  set(before)
  refuse(problem)
}

function begin({ target }: FocusEvent) {
  before = value
  if (target instanceof HTMLInputElement) target.select()
}
</script>

<template>
  <TypedField
    :label
    :text="String(value ?? '')"
    :read
    :look="`number-field as-${look}`"
    :placeholder="derived"
    :inputmode="least < 0 ? undefined : 'numeric'"
    @focus="begin"
  />
</template>
