<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Body } from '@shared/engine/bodies'
import { faceName } from '@shared/rules/saga-machine/deck/card-face'
import { searchCards } from '@shared/rules/saga-machine/deck/card-search'
import { FACE_IDS, isJoker, type CardId } from '@shared/rules/saga-machine/deck/cards'
import { pileOf } from '@shared/rules/saga-machine/deck/deck'
import CardBack from '../../deck/CardBack.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import { useCombobox } from '../../ui/combobox'
import { useSaga } from '../records'
import GraveCard from './GraveCard.vue'

/**
 * The deck, to search and to choose from. Enter chooses the card that is shown large, and so does a click on any card
 * unless the GM is only `browsing`. The default slot goes under the large card, and is given it.
 */
const {
  among = FACE_IDS,
  pile: firstPile = 'all',
  at,
  body,
  browsing,
} = defineProps<{
  title: string
  among?: readonly CardId[]
  pile?: 'all' | 'discards'
  at?: string
  /** The body that the cards are shown for. */
  body?: Body
  browsing?: boolean
}>()
const emit = defineEmits<{ choose: [CardId]; close: [] }>()

const PILES = [
  ['all', 'Whole deck'],
  ['draw', 'Draw pile'],
  ['discards', 'Discards'],
] as const
const records = useSaga()
const grid = useTemplateRef('grid')
const query = ref('')
const pile = ref<(typeof PILES)[number][0]>(firstPile)
const pointed = ref(at)

const piles = computed(() => {
  const { discards } = records.campaign.props
  const offered = (card: CardId) => among.some((other) => other === card || (isJoker(other) && isJoker(card)))
  return { all: among, draw: pileOf(records.campaign).filter(offered), discards: discards.filter(offered).reverse() }
})
const found = computed(() => searchCards(piles.value[pile.value], query.value, body))
// Where a card is wanted, none is ready until the GM types or points, so that a stray Enter chooses nothing.
const current = computed(
  () => found.value.find((card) => card === pointed.value) ?? (browsing || query.value ? found.value[0] : undefined),
)
const combobox = useCombobox(
  () => (current.value ? found.value.indexOf(current.value) : -1),
  () => found.value.length > 0,
)
watch(grid, combobox.reveal)
watch([query, pile], () => {
  pointed.value = undefined
  grid.value?.scrollTo(0, 0)
})

function press(event: KeyboardEvent) {
  const { key, target } = event
  if (!grid.value || event.shiftKey) return
  if (key === 'Enter') {
    event.preventDefault()
    if (current.value && !event.repeat) emit('choose', current.value)
    return
  }
  const across = getComputedStyle(grid.value).gridTemplateColumns.split(' ').length
  // Left and right belong to the search's text while the caret is inside it.
  const along = target instanceof HTMLInputElement && target.selectionStart !== target.value.length ? 0 : 1
  const step = { ArrowLeft: -along, ArrowRight: along, ArrowUp: -across, ArrowDown: across }[key]
  const next = step && found.value[current.value ? found.value.indexOf(current.value) + step : 0]
  if (!next) return
  event.preventDefault()
  pointed.value = next
}
</script>

<template>
  <AppDialog :title :width="1200" :sticky="!browsing" @close="emit('close')">
    <template #subtitle><slot name="subtitle" /></template>
    <div class="card-gallery">
      <div class="line">
        <input
          v-model="query"
          class="input"
          v-bind="combobox.field()"
          aria-label="Search the deck"
          placeholder="Search: 8s, qd, rib, bleeding, major surgery…"
          autofocus
          @keydown="press"
        />
        <ChoiceSwitch v-slot="{ value, label }" v-model="pile" :choices="PILES" aria-label="Pile">
          {{ label }} <i v-if="value !== 'all'">{{ piles[value].length }}</i>
        </ChoiceSwitch>
      </div>
      <div
        v-show="found.length"
        ref="grid"
        class="gallery-grid"
        v-bind="combobox.list()"
        aria-label="Cards"
        :aria-activedescendant="combobox.field()['aria-activedescendant']"
        tabindex="0"
        @keydown="press"
      >
        <div
          v-for="(card, i) in found"
          :key="card"
          v-bind="combobox.option(i)"
          :aria-label="faceName({ card, body })"
          @pointermove="browsing || (pointed = card)"
          @click="browsing ? (pointed = card) : emit('choose', card)"
        >
          <GraveCard :face="{ card, body }" />
        </div>
      </div>
      <div v-if="current" class="stack gallery-large">
        <GraveCard :face="{ card: current, body }" />
        <slot :card="current" />
      </div>
      <div v-else-if="found.length" class="stack gallery-large">
        <CardBack />
        <p class="soft">Click a card, or type its index or name and press Enter.</p>
      </div>
      <div v-else class="empty-state">
        <p>{{ query ? 'No card here says that.' : 'This pile is empty.' }}</p>
        <button class="btn" @click="((query = ''), (pile = 'all'))">Show the whole deck</button>
      </div>
    </div>
    <template v-if="$slots.footer" #footer><slot name="footer" /></template>
  </AppDialog>
</template>

<style scoped>
.card-gallery {
  --height: clamp(300px, 100vh - 212px, 760px);
  --large: min(340px, (var(--height) - 48px) * 0.685);
  height: var(--height);
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--large);
  gap: var(--sp-2) var(--sp-5);
  > .line > .input {
    flex: 1;
  }
  > .empty-state {
    grid-area: 2 / 1;
  }
}
.gallery-grid {
  --card-width: 100%;
  grid-area: 2 / 1;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(136px, 1fr));
  grid-auto-rows: max-content;
  align-content: start;
  gap: var(--sp-3);
  margin-inline: -6px;
  padding: 6px;
  overflow-y: auto;
  > div {
    border-radius: 7px;
    box-shadow: 0 0 0 1px rgb(0 0 0 / 0.2);
    aspect-ratio: 296 / 432;
    content-visibility: auto;
    cursor: pointer;
    scroll-margin: 6px;
  }
  & > [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: 3px;
  }
}
.gallery-large {
  --card-width: var(--large);
  --card-shadow: var(--shadow-lift);
  grid-area: 1 / 2 / 3;
  text-align: center;
}
</style>
