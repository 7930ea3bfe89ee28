<script setup lang="ts">
import { computed } from 'vue'
import { useDrag } from './drag'

const drag = useDrag()
const look = computed(() => drag.held?.payload.look())
const attackers = computed(() => drag.held?.payload.attackers?.().length ?? 1)
</script>

<template>
  <div v-if="look && drag.pointer" class="drag-ghost" :style="{ translate: `${drag.pointer.x}px ${drag.pointer.y}px` }">
    <div>
      <component :is="look.component" v-bind="look.props" /><b v-if="attackers > 1">×{{ attackers }}</b>
    </div>
  </div>
</template>

<style scoped>
.drag-ghost {
  position: fixed;
  z-index: 40;
  left: 0;
  top: 0;
  pointer-events: none;
  will-change: translate;
  b {
    position: absolute;
    top: -6px;
    left: 48px;
    padding: 1px 7px;
    border-radius: var(--r-pill);
    background: var(--surface-3);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  > div {
    translate: 4px -14px;
    rotate: -9deg;
    filter: drop-shadow(0 8px 10px rgb(0 0 0 / 0.5));
  }
}
</style>
