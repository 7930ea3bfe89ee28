<script setup lang="ts">
import { situationsOf, type Situation } from '@shared/rules/saga-machine/dice/situations'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import PhraseText from '../../ui/PhraseText'

defineProps<{ character: SagaCharacter }>()
const ticked = defineModel<Situation['id'][]>({ required: true })
</script>

<template>
  <label v-for="{ id, label, explain } in situationsOf(character)" :key="id" class="tick small" :data-explain="explain">
    <input v-model="ticked" type="checkbox" :value="id" /><PhraseText :of="label" />
  </label>
</template>

<style scoped>
.tick {
  min-height: 24px;
}
</style>
