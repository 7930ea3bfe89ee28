<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed } from 'vue'
import { printed } from '@shared/rules/saga-machine/deck/card-face'
import { CARD_IDS } from '@shared/rules/saga-machine/deck/cards'
import { cardsLeft } from '@shared/rules/saga-machine/deck/deck'
import { actionsOf, enabled, runAction } from '../../actions/actions'
import ShortcutKey from '../../actions/ShortcutKey.vue'
import CardBack from '../../deck/CardBack.vue'
import DragHandle from '../../encounter/drag/DragHandle.vue'
import AppMenu from '../../ui/AppMenu.vue'
import FoldButton from '../../ui/FoldButton.vue'
import { sagaKeys } from '../keys'
import { useSaga } from '../records'
import { cardPayload, useDeck } from './deck-store'
import SmallCard from './SmallCard.vue'

const records = useSaga()
const deck = useDeck()
const open = useLocalStorage('deck panel open', false)
const topCard = cardPayload()

const last = computed(() => records.campaign.props.discards.at(-1))
const left = computed(() => cardsLeft(records.campaign))
const title = computed(() => {
  const renamed = deck.lastDealt.findLast(({ data }) => data.card === last.value)?.data
  return printed(renamed ?? { card: last.value ?? null }).title
})
</script>

<template>
  <section class="panel ruled deck-panel" :class="{ folded: !open }" aria-label="Grave Wound deck">
    <h3 class="label">
      <FoldButton v-model="open">{{ open ? 'Grave Wound deck' : 'Deck' }}</FoldButton><i class="push"
        >{{ left }} of {{ CARD_IDS.length }} left</i
      >
    </h3>
    <div class="deck-piles">
      <DragHandle :payload="topCard" aria-label="Draw pile" data-explain="Drag a card onto anyone.">
        <CardBack small :class="{ piled: open && left > 1 }" />
      </DragHandle>
      <button
        class="deck-discards"
        aria-label="Discard pile"
        data-explain="Look through the discard pile."
        :disabled="!last"
        @click="runAction('deck.discards')"
      >
        <SmallCard v-if="last" :card="last" :chip="!open" />
      </button>
      <div class="deck-last">
        <span v-if="open" class="small quiet" :class="{ none: !last }">{{ last ? 'Last card' : 'No card yet' }}</span>
        <span v-if="open" class="serif" dir="auto" :data-explain="title || undefined">{{ title }}</span>
        <div class="line">
          <button class="btn compact" @click="runAction('deck.flip')">
            Flip<ShortcutKey :keys="sagaKeys('deck.flip')" />
          </button>
          <AppMenu label="More for the deck" :items="() => enabled(actionsOf('Deck'))" />
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.deck-panel {
  --card-width: 56px;
  flex: none;
  @media (max-height: 700px) {
    --card-width: 44px;
  }
}
.deck-piles {
  display: flex;
  gap: 12px;
  .drag-handle {
    margin-right: 2px;
    border-radius: 4px;
  }
  .drag-handle[aria-pressed='true'] {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
}
.deck-discards {
  flex: none;
  width: var(--card-width);
  border-radius: 4px;
  &:disabled {
    border: 1px dashed var(--line-3);
  }
}
.deck-last {
  min-width: 0;
  flex: 1;
  display: flex;
  flex-direction: column;
  > .serif {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-size: 15px;
    line-height: 18px;
  }
  > .line {
    margin-top: auto;
    gap: var(--sp-1);
  }
  @media (max-height: 700px) {
    > .small:not(.none) {
      display: none;
    }
  }
}
.deck-panel.folded {
  --card-width: 25px;
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-block: 5px;
  > .label {
    flex-direction: column;
    gap: 0;
    white-space: nowrap;
  }
  > .label > i {
    margin-left: 0;
  }
  .deck-piles {
    gap: 6px;
  }
  .deck-last > .line {
    margin-block: auto;
  }
}
</style>
