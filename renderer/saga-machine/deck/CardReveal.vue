<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { faceName, faceWords, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { isJoker } from '@shared/rules/saga-machine/deck/cards'
import ShortcutKey from '../../actions/ShortcutKey.vue'
import FlippingCard from '../../deck/FlippingCard.vue'
import { sagaKeys } from '../keys'
import GraveCard from './GraveCard.vue'

export interface Revealed {
  id: number
  /** Differs for every card that is worth turning over. */
  key: string
  name: string
  face: Face
}

/** Cards that have just come up, large. It takes no focus and no clicks, and goes at the GM's next move. */
const { cards } = defineProps<{ cards: Revealed[] }>()
const emit = defineEmits<{ done: [] }>()

const MOST = 5
const shown = computed(() => cards.slice(0, MOST))

const { start } = useTimeoutFn(
  () => emit('done'),
  () => 3500 + 1500 * shown.value.length,
)
watch(
  () => cards,
  () => start(),
)
useEventListener('pointerdown', () => emit('done'), { capture: true })
useEventListener('keydown', ({ key, repeat }) => key === 'Shift' || repeat || emit('done'), { capture: true })
</script>

<template>
  <div class="card-reveal" role="status" aria-label="Flipped card" :style="{ '--cards': shown.length }">
    <div class="reveal-cards" aria-hidden="true" data-covers>
      <figure v-for="({ id, key, name, face }, i) in shown" :key="id + key" :style="{ '--flip-delay': `${90 * i}ms` }">
        <figcaption class="serif clipped" dir="auto">{{ name }}</figcaption>
        <FlippingCard><GraveCard :face /></FlippingCard>
      </figure>
    </div>
    <p class="line reveal-keys" aria-hidden="true">
      <span v-if="cards.length > MOST">and {{ cards.length - MOST }} more in the journal</span>
      <template v-else-if="cards.length === 1 && !isJoker(cards[0]?.face.card ?? null)">
        <ShortcutKey :keys="sagaKeys('card.again')" />Flip again<ShortcutKey :keys="sagaKeys('card.pick')" />Pick
        another
      </template>
    </p>
    <p v-for="{ id, name, face } in shown" :key="id" class="unseen">
      {{ name }}: {{ faceName(face) }}. {{ faceWords(face) }}
    </p>
  </div>
</template>

<style scoped>
.card-reveal {
  --room: calc(100vw - var(--rail-w) - var(--side-w));
  --card-width: min(420px, (100vh - 330px) * 0.685, var(--room) / var(--cards) - 24px);
  --card-shadow: var(--shadow-lift);
  position: fixed;
  z-index: 15;
  inset: var(--top-h) var(--side-w) calc(var(--tray-h) + 36px) var(--rail-w);
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--sp-3);
  overflow: hidden;
  pointer-events: none;
  animation: reveal-in var(--t-fast) both;
  @media (max-height: 560px) {
    --card-width: min((100vh - 110px) * 0.685, 100vw / var(--cards) - 24px);
    inset: 0;
  }
}
.reveal-cards {
  display: flex;
  gap: var(--sp-5);
  border-radius: 24px;
  background: var(--bg);
  box-shadow: 0 22px 36px 60px var(--bg);
  figure {
    width: var(--card-width);
  }
  figcaption {
    font-size: var(--fs-title);
    line-height: 40px;
    text-align: center;
  }
}
.reveal-keys {
  position: relative;
  min-height: 26px;
  padding-inline: var(--sp-3);
  border-radius: var(--r-control);
  background: var(--bg);
  color: var(--text-2);
  kbd + kbd {
    margin-left: var(--sp-2);
  }
}
@keyframes reveal-in {
  from {
    opacity: 0;
  }
}
</style>
