<script setup lang="ts">
import { computed } from 'vue'
import type { Glance } from '../../game-view'

/** How hurt someone is, as a thin bar that is full when they would drop. `after` adds what a drop would do. */
const { harm, after } = defineProps<{ harm: Glance['harm']; after?: Glance['harm'] }>()

const total = (parts: Glance['harm']) => parts.reduce((all, { share }) => all + share, 0)
const parts = computed(() => {
  const coming = after ? total(after) - total(harm) : 0
  return [...harm, { kind: 'coming', share: coming }].filter(({ share }) => share > 0)
})
</script>

<template>
  <span class="harm-strip">
    <i v-for="{ kind, share } in parts" :key="kind" :class="kind" :style="{ width: `${100 * share}%` }" />
  </span>
</template>

<style scoped>
.harm-strip {
  display: flex;
  gap: 1px;
  height: 5px;
  overflow: hidden;
  border-radius: 1.5px;
  background: color-mix(in srgb, var(--line-2) 60%, transparent);
  i {
    min-width: 3px;
  }
  .wound {
    background: var(--wound);
  }
  .grave {
    background: var(--pattern-grave);
    box-shadow: inset 0 0 0 1px var(--grave-edge);
  }
  .fatigue {
    background: var(--pattern-fatigue);
  }
  .armor {
    background: var(--armor);
  }
  .coming {
    background: repeating-linear-gradient(90deg, var(--wound-text) 0 2px, transparent 2px 4px);
  }
}
</style>
