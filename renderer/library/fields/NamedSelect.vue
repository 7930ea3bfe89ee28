<script setup lang="ts">
import type { Named } from '@shared/engine/actions/rules'

defineProps<{ label: string; choices: readonly Named[] }>()
const chosen = defineModel<string>({ required: true })
</script>

<template>
  <select v-model="chosen" class="input" :aria-label="label">
    <option v-for="{ id, name } in choices" :key="id" :value="id">{{ name }}</option>
  </select>
</template>
