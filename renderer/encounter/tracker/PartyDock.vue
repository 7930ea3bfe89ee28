<script setup lang="ts">
import type { Id } from '@shared/engine/records'
import DockedMember from './DockedMember.vue'

/** Those of the party whose rows have scrolled off one edge of the tracker. They stay in reach there. */
defineProps<{ ids: Id[]; edge: 'above' | 'below' }>()
</script>

<template>
  <div class="party-dock" :class="edge">
    <div v-if="ids.length" role="group" :aria-label="`The party, ${edge}`">
      <DockedMember v-for="id in ids" :id :key="id" />
    </div>
  </div>
</template>

<style scoped>
.party-dock {
  position: sticky;
  z-index: 3;
  height: 0;
  user-select: none;
  > div {
    position: absolute;
    inset-inline: -8px;
    height: 40px;
    display: flex;
    gap: var(--sp-1);
    padding: 4px 8px;
    background: var(--surface-1);
  }
  &.above {
    top: 30px;
    > div {
      top: 0;
      box-shadow: 0 1px var(--line-2);
    }
  }
  &.below {
    bottom: 0;
    > div {
      bottom: 0;
      box-shadow: 0 -1px var(--line-2);
    }
  }
}
</style>
