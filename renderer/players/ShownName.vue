<script setup lang="ts">
import { computed } from 'vue'
import { baseNameOf } from '@shared/engine/fight/creature-names'

/** A name that is too long is cut short before its number, which is what tells it from its fellows. */
const { name } = defineProps<{ name: string }>()
const stem = computed(() => baseNameOf(name))
</script>

<template>
  <span class="serif shown-name" dir="auto"
    ><span class="clipped">{{ stem }}</span
    ><span class="shown-number">{{ name.slice(stem.length) }}</span></span
  >
</template>

<style scoped>
.shown-name {
  display: flex;
  min-width: 0;
}
.shown-number {
  flex: none;
  white-space: pre;
}
</style>
