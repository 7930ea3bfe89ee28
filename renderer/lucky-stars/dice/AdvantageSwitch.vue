<script setup lang="ts">
import { ADVANTAGE_NAMES } from '@shared/rules/lucky-stars/dice/pool'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'

defineProps<{ short?: boolean }>()
const steps = defineModel<number>({ required: true })

const FULL = ADVANTAGE_NAMES.map((name, i) => [i - 2, name] as const)
const SHORT = ['−die', '−3', '0', '+3', '+die'].map((name, i) => [i - 2, name, ADVANTAGE_NAMES[i]] as const)
</script>

<template>
  <ChoiceSwitch v-model="steps" aria-label="Advantage" :choices="short ? SHORT : FULL" />
</template>
