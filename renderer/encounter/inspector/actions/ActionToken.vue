<script setup lang="ts">
import type { Component } from 'vue'

/** An action with its cost, or with an `icon` an item with its uses. */
export interface TokenLook {
  name: string
  icon?: Component
  aside?: string
  /** Its AP, a dot each, and how many of them the character has. */
  cost?: number
  covered?: number
}

defineProps<TokenLook & { lit?: boolean }>()
</script>

<template>
  <span class="action-token" :class="{ item: icon, lit }">
    <component :is="icon" v-if="icon" />
    <bdi class="clipped">{{ name }}</bdi>
    <i v-if="aside" class="quiet">{{ aside }}</i>
    <span v-if="cost" class="dots"
      ><i v-for="dot in cost" :key="dot" :class="{ lacking: dot > (covered ?? 0) }"
    /></span>
  </span>
</template>

<style scoped>
.action-token {
  display: flex;
  align-items: center;
  gap: 5px;
  height: 24px;
  max-width: 240px;
  padding: 0 8px;
  border-radius: var(--r-control);
  background: var(--surface-2);
  font-size: var(--fs-xs);
  font-weight: var(--fw-medium);
  white-space: nowrap;
  &:hover {
    background: var(--surface-3);
  }
  &.item {
    padding-left: 7px;
    border-radius: var(--r-pill);
    background: var(--surface-3);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  &.lit {
    background: var(--surface-3);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  svg.lucide {
    width: 13px;
    height: 13px;
  }
}
.dots {
  display: flex;
  gap: 2px;
  i {
    width: 5px;
    height: 5px;
    border-radius: 50%;
    background: var(--text-3);
  }
  .lacking {
    background: none;
    box-shadow: inset 0 0 0 1px var(--wound-text);
  }
}
</style>
