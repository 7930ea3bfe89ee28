<script setup lang="ts">
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { health, woundTotal } from '@shared/rules/saga-machine/sheet/scores'

defineProps<{ character: SagaCharacter }>()
</script>

<template>
  <span class="total vitals" :class="{ over: woundTotal(character) >= health(character) }"
    >{{ woundTotal(character) }}<small>/{{ health(character) }}</small></span
  >
</template>
