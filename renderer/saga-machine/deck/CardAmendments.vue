<script setup lang="ts">
import { ChevronUp } from '@lucide/vue'
import { computed } from 'vue'
import { plain } from '@shared/engine/text/phrase'
import AppMenu from '../../ui/AppMenu.vue'
import { cardAmendments } from './card-amendments'
import { useDeck } from './deck-store'
import SmallCard from './SmallCard.vue'

const deck = useDeck()
const fresh = computed(() => deck.lastDealt.some(deck.isLatest))
</script>

<template>
  <div v-if="fresh" class="card-amendments">
    <AppMenu v-for="line in deck.lastDealt" :key="line.id" label="Change the card" :items="() => cardAmendments(line)">
      <button class="btn compact" :aria-label="`Change card: ${plain(line.text)}`" :data-explain="plain(line.text)">
        <SmallCard :card="line.data.card" chip />
        <template v-if="deck.lastDealt.length === 1">Change card</template>
        <ChevronUp />
      </button>
    </AppMenu>
  </div>
</template>

<style scoped>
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
