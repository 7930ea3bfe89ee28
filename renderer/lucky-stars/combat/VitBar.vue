<script setup lang="ts">
import { computed } from 'vue'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { maxDef, maxVit } from '@shared/rules/lucky-stars/sheet/scores'

/** One solid cell for each VIT. Lost ones are red, and the next holds the current DEF. What `after` would lose is dashed. */
const { character, after } = defineProps<{ character: StarsCharacter; after?: StarsCharacter }>()

/** Past this, a cell would be too thin to see, so each run of them is drawn as one. */
const MOST_CELLS = 12

const cells = computed(() => {
  const shown = after ?? character
  const { vit, def } = shown.state
  const most = maxVit(character)
  const runs = [
    { look: 'seg wound', count: most - character.state.vit },
    { look: 'seg ghost', count: character.state.vit - vit },
    { look: 'vit-def', count: Math.min(1, vit), def: `${(100 * def) / maxDef(shown)}%` },
    { look: 'vit-whole', count: vit - 1 },
  ].filter(({ count }) => count > 0)
  return most > MOST_CELLS
    ? runs
    : runs.flatMap((run) => Array.from({ length: run.count }, () => ({ ...run, count: 1 })))
})
</script>

<template>
  <div class="vit-bar" aria-hidden="true">
    <span v-for="({ look, count, def }, i) in cells" :key="i" :class="look" :style="{ flex: count, '--def': def }" />
  </div>
</template>

<style scoped>
.vit-bar {
  display: flex;
  gap: 2px;
  min-width: 0;
  height: var(--bar-h);
  > span {
    min-width: 3px;
    border-radius: var(--r-seg);
  }
  .vit-whole {
    background: color-mix(in srgb, var(--text-2) 62%, var(--bg));
  }
  .out & .vit-whole {
    background: var(--line-2);
  }
  .vit-def {
    background: linear-gradient(270deg, var(--armor) var(--def), var(--well) 0);
    box-shadow: inset 0 0 0 1px var(--armor);
  }
  .out & .vit-def {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line-2);
  }
}
</style>
