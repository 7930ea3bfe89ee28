<script setup lang="ts">
import type { StartingSide } from '@shared/engine/fight/line-up'
import { useCampaign } from '../../campaign/store'

/** Shown only in a game where it matters. The slot takes further options. */
const startedBy = defineModel<StartingSide | number | null>({ required: true })
const { startersGain } = useCampaign().rules.turns
</script>

<template>
  <label v-if="startersGain" class="field" :data-explain="startersGain">
    <span>Started by</span>
    <select v-model="startedBy" class="input">
      <option :value="null">Neither side</option>
      <option value="party">The party</option>
      <option value="enemy">The enemy</option>
      <slot />
    </select>
  </label>
</template>
