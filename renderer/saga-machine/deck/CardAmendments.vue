<script setup lang="ts">
import { ChevronUp } from '@lucide/vue'
import { computed } from 'vue'
import { plain } from '@shared/engine/phrase'
import AppMenu from '../../ui/AppMenu.vue'
import { cardAmendments } from './card-amendments'
import { useDeckDesk } from './deck-desk'
import SmallCard from './SmallCard.vue'

const desk = useDeckDesk()
const fresh = computed(() => desk.lastDealt.some(desk.isLatest))
</script>

<template>
  <div v-if="fresh" class="card-amendments">
    <AppMenu v-for="line in desk.lastDealt" :key="line.id" label="Change the card" :items="() => cardAmendments(line)">
      <button class="btn compact" :aria-label="`Change card: ${plain(line.text)}`" :data-explain="plain(line.text)">
        <SmallCard :card="line.data.card" chip />
        <template v-if="desk.lastDealt.length === 1">Change card</template>
        <ChevronUp />
      </button>
    </AppMenu>
  </div>
</template>

<style>
.card-amendments {
  --card-width: 14px;
  flex: none;
  max-width: 35%;
  display: flex;
  gap: var(--sp-1);
  overflow-x: auto;
  > .btn {
    padding-inline: 5px 4px;
    outline-offset: -2px;
    svg.lucide {
      width: 12px;
    }
  }
}
</style>
