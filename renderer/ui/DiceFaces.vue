<script setup lang="ts">
import type { ShownDice } from '@shared/engine/outcome'

defineProps<{ dice: ShownDice }>()
</script>

<template>
  <span v-if="dice.faces.length" class="dice-faces" role="img" :aria-label="`d${dice.sides}: ${dice.faces.join(', ')}`">
    <b
      v-for="(face, i) in dice.faces"
      :key="i"
      :class="{ kept: dice.kept.includes(i), marked: dice.marked?.includes(i) }"
      >{{ face }}</b
    >
  </span>
</template>

<style scoped>
.dice-faces {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 2px;
  margin-right: 3px;
  vertical-align: middle;
  b {
    min-width: 1.5em;
    line-height: 1.5em;
    text-align: center;
    border-radius: 0.3em;
    color: var(--text-3);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  .kept {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: none;
  }
  .marked {
    outline: 1.5px dashed var(--fatigue);
  }
}
</style>
