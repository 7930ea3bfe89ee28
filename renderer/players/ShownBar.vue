<script setup lang="ts">
import type { OpenState } from '@shared/players/rules'

const { bar } = defineProps<{ bar: OpenState['bar'] }>()
const share = (value: number) => `${(100 * value) / bar.span}%`
</script>

<template>
  <span class="shown-bar" aria-hidden="true">
    <span
      v-for="({ kind, value }, i) in bar.parts"
      :key="i"
      class="seg"
      :class="kind"
      :style="{ width: share(value) }"
    />
    <i v-for="mark in bar.marks" :key="mark" :style="{ left: share(mark) }" />
  </span>
</template>

<style scoped>
.shown-bar {
  flex: 1 0 55%;
  position: relative;
  display: flex;
  height: 0.8em;
  border-radius: 0.12em;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line-2);
  .seg {
    height: 100%;
    border-right: 2px solid var(--bg);
    font-size: inherit;
  }
  .seg.whole {
    background: var(--heal);
  }
  i {
    position: absolute;
    inset-block: -0.2em;
    width: 2px;
    margin-left: -2px;
    background: var(--line-3);
  }
}
</style>
