<script setup lang="ts">
import { computed } from 'vue'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { health, woundTotal } from '@shared/rules/saga-machine/sheet/scores'
import { injuryName } from '@shared/rules/saga-machine/sheet/state'
import InjurySegment from './InjurySegment.vue'

/** Spans 3 × Health. Whatever `after` has that the character has not is drawn dashed. */
const { character, after } = defineProps<{ character: SagaCharacter; after?: SagaCharacter }>()

const segments = computed(() => {
  const held = character.state.injuries
  const coming = after?.state.injuries.filter(({ id }) => !held.some((injury) => injury.id === id)) ?? []
  // Past the end of the bar, everything shrinks to fit.
  const span = Math.max(3 * health(character), woundTotal(after ?? character))
  return [...held, ...coming].map((injury, i) => ({
    injury,
    ghost: i >= held.length,
    width: `calc(${(100 * injury.value) / span}% - 2px)`,
  }))
})

const reached = computed(() => Math.floor(woundTotal(character) / health(character)))
const words = computed(() => character.state.injuries.map(injuryName).join(', ') || 'Unhurt')
</script>

<template>
  <div class="wound-bar" role="img" :aria-label="words">
    <InjurySegment v-for="{ injury, ghost, width } in segments" :key="injury.id" :injury :ghost :style="{ width }" />
    <i
      v-for="multiple in 3"
      :key="multiple"
      :class="{ past: multiple <= reached }"
      :style="{ left: `${(100 * multiple) / 3}%` }"
    />
  </div>
</template>

<style scoped>
.wound-bar {
  position: relative;
  display: flex;
  gap: 2px;
  height: var(--bar-h);
  border-radius: 3px;
  box-shadow: inset 0 0 0 1px var(--line);
  background: linear-gradient(90deg, var(--surface-2) 33.33%, var(--well) 0);
  &::before {
    content: '';
    position: absolute;
    inset: 0 66.67% 0 0;
    border-radius: 3px 0 0 3px;
    box-shadow: inset 0 0 0 1px var(--line-2);
  }
  .seg {
    position: relative;
    min-width: 2px;
    container-type: inline-size;
  }
  @container (max-width: 26px) {
    .seg :deep(.glyph) {
      display: none;
    }
  }
  @container (max-width: 13px) {
    .seg :deep(.plus) {
      display: none;
    }
  }
  /* The figures of two slivers side by side would read as one number. */
  @container (max-width: 7px) {
    .seg :deep(b) {
      display: none;
    }
  }
  > i {
    position: absolute;
    inset-block: -5px;
    width: 1px;
    margin-left: -1px;
    background: var(--line-3);
  }
  > .past {
    inset-block: -6px;
    width: 2px;
    background: none;
    border: solid var(--text);
    border-width: 5px 0;
  }
}
</style>
