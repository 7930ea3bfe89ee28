<script setup lang="ts">
import { computed } from 'vue'
import { useDrag } from './drag'

const drag = useDrag()
const look = computed(() => drag.held?.payload.look())
</script>

<template>
  <div v-if="look && drag.pointer" class="drag-ghost" :style="{ translate: `${drag.pointer.x}px ${drag.pointer.y}px` }">
    <div><component :is="look.component" v-bind="look.props" /></div>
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
  > div {
    translate: 4px -14px;
    rotate: -9deg;
    filter: drop-shadow(0 8px 10px rgb(0 0 0 / 0.5));
  }
}
</style>
