<script setup lang="ts">
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { maxVit } from '@shared/rules/lucky-stars/sheet/scores'

defineProps<{ character: StarsCharacter }>()
</script>

<template>
  <span class="total vitals" :class="{ over: !character.state.vit }" data-explain="VIT"
    >{{ character.state.vit }}<small>/{{ maxVit(character) }}</small></span
  >
</template>
