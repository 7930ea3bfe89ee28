<script setup lang="ts">
import type { StartingSide } from '@shared/roster/line-up'

/** The slot takes further options. */
const startedBy = defineModel<StartingSide | number | null>({ required: true })
</script>

<template>
  <label class="field">
    <span>Started by</span>
    <select v-model="startedBy" class="input">
      <option :value="null">Nobody</option>
      <option value="party">The party</option>
      <option value="enemy">The enemy</option>
      <slot />
    </select>
  </label>
</template>
