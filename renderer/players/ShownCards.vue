<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { PlayerView } from '@shared/players/view'
import CardBack from '../deck/CardBack.vue'
import FlippingCard from '../deck/FlippingCard.vue'
import { CARD_FACES } from '../game-cards'
import ShownName from './ShownName.vue'

const { cards, rules } = defineProps<{ cards: NonNullable<PlayerView>['cards']; rules: string }>()

const LARGE_MS = 8_000
const MOST = 4

/** A new card fills the screen for a moment, and then stays at the side. */
const large = refAutoReset(false, LARGE_MS)
const deal = computed(() => JSON.stringify(cards))
watch(deal, () => (large.value = true))
</script>

<template>
  <div
    v-if="cards.length"
    :key="deal"
    class="shown-cards"
    :class="{ large }"
    :style="{ '--count': Math.min(MOST, cards.length) }"
  >
    <figure v-for="({ name, face }, i) in large ? cards.slice(-MOST) : cards.slice(-1)" :key="i">
      <FlippingCard v-if="face"><component :is="CARD_FACES[rules]" :face /></FlippingCard>
      <CardBack v-else />
      <figcaption><ShownName :name /></figcaption>
    </figure>
  </div>
</template>

<style scoped>
.shown-cards {
  --card-width: min(32vh, 20vw);
  display: flex;
  justify-content: center;
  gap: 2vw;
  figure {
    width: var(--card-width);
  }
  figcaption {
    display: flex;
    justify-content: center;
    margin-top: 0.3em;
  }
  &.large {
    --card-width: min(56vh, 90vw / var(--count));
    position: fixed;
    z-index: 1;
    inset: 0;
    align-items: center;
    background: var(--bg);
    font-size: 1.7em;
  }
}
</style>
