<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { Profile } from '@shared/engine/records'
import { portraitUrl } from './portraits'

/** A character's picture, or without one their initial. */
const { of, size = 32 } = defineProps<{ of: Pick<Profile, 'name' | 'portrait'>; size?: number }>()
const url = computedAsync(() => (of.portrait ? portraitUrl(of.portrait) : undefined))
const initial = computed(() => /[\p{L}\p{N}]/u.exec(of.name)?.[0].toUpperCase())
</script>

<template>
  <span class="portrait serif" :style="{ '--size': `${size}px` }" aria-hidden="true" :data-initial="url ? '' : initial">
    <img v-if="url" :src="url" alt="" draggable="false" />
    <UserRound v-else-if="!initial" />
  </span>
</template>

<style scoped>
.portrait {
  flex: none;
  display: flex;
  align-items: center;
  justify-content: center;
  width: var(--size);
  height: var(--size);
  overflow: hidden;
  border-radius: calc(var(--size) / 5);
  background: var(--surface-2);
  box-shadow: inset 0 0 0 1px var(--line-2);
  color: var(--text-2);
  font-size: calc(var(--size) * 0.46);
  &::before {
    content: attr(data-initial);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 20%;
  }
}
</style>
