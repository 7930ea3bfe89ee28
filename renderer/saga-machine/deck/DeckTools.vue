<script setup lang="ts">
import { defineAsyncComponent, onMounted, onUnmounted, shallowRef, watch } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import { faceName, faceOf, faceWords, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { cardDealt, mortalDrawn } from '@shared/rules/saga-machine/deck/card-outcomes'
import { FACE_IDS, isJoker } from '@shared/rules/saga-machine/deck/cards'
import { cardsOut } from '@shared/rules/saga-machine/deck/deck'
import { dealCard, shuffleDeck } from '@shared/rules/saga-machine/deck/deck-commands'
import { useActions, type Action } from '../../actions/actions'
import { lazyDialog } from '../../actions/lazy-dialog'
import { send } from '../../campaign/writes'
import { useTracker } from '../../encounter/tracker/tracker'
import { useFileDialogs } from '../../files/file-dialogs'
import { sagaKeys } from '../keys'
import { useSaga } from '../records'
import { cardAmendments } from './card-amendments'
import type { Revealed } from './CardReveal.vue'
import { useDeck } from './deck-store'

const loadReveal = () => import('./CardReveal.vue')
const CardReveal = defineAsyncComponent(loadReveal)
const DeckDialogs = lazyDialog(() => import('./DeckDialogs.vue'))

const records = useSaga()
const tracker = useTracker()
const deckStore = useDeck()
const revealed = shallowRef<Revealed[]>([])

// The drawings are fetched once the first screen is up, so that the first flip does not wait for them.
let fetching: number | undefined
onMounted(() => (fetching = window.setTimeout(loadReveal, 1000)))
onUnmounted(() => {
  clearTimeout(fetching)
  deckStore.dialog = null
})

const MORTAL_END = 'The Mortal Wound ends in death when this round does.'

function shownBy(line: JournalLine): Face | undefined {
  if (isOutcome(cardDealt, line)) return faceOf(line.data)
  if (isOutcome(mortalDrawn, line) && isJoker(line.data.card)) return { card: line.data.card, note: MORTAL_END }
}

const cardsIn = (feed: JournalLine[]): Revealed[] =>
  feed.flatMap((line) => {
    const face = line.kind === 'card' && shownBy(line)
    if (!face) return []
    const name = records.characters.get(line.who[0] ?? 0)?.name ?? ''
    return { id: line.id, key: `${line.commandId} ${line.who} ${JSON.stringify(face)}`, name, face }
  })

watch(
  () => records.feed,
  (feed, before) => {
    const known = new Set(cardsIn(before).map(({ key }) => key))
    // Undo can bring older lines back into the feed, and those are not news.
    const news = cardsIn(feed).filter(({ id, key }) => id >= (before[0]?.id ?? 0) && !known.has(key))
    if (news.length || revealed.value.length) revealed.value = news
  },
)

watch(
  () => records.question,
  (question) => question && (revealed.value = []),
)

useActions((): Action[] => {
  const line = deckStore.lastDealt.at(-1)
  const deck = [
    {
      id: 'deck.flip',
      label: 'Flip a card for the selected',
      keys: sagaKeys('deck.flip'),
      run: () => send(dealCard, { who: tracker.subjects }),
    },
    {
      id: 'deck.gallery',
      label: 'Browse the deck',
      keys: sagaKeys('deck.gallery'),
      run: () => (deckStore.dialog = { kind: 'gallery' }),
    },
    {
      id: 'deck.discards',
      label: 'Look through the discard pile',
      disabled: !records.campaign.props.discards.length,
      run: () => (deckStore.dialog = { kind: 'gallery', pile: 'discards' }),
    },
    {
      id: 'deck.shuffle',
      label: 'Shuffle the deck',
      disabled: !cardsOut(records.campaign),
      run: () => send(shuffleDeck, {}),
    },
    { id: 'deck.print', label: 'Print the deck as cards…', run: () => useFileDialogs().openPrinting({ kind: 'deck' }) },
    ...(line ? cardAmendments(line) : []).map((entry, i) => ({
      ...entry,
      id: `deck.amend.${i}`,
      section: 'last card',
      label: `Last card: ${entry.label}`,
    })),
  ]
  return [...deck.map((action) => ({ ...action, group: 'Deck' })), ...CARD_ACTIONS]
})

const CARD_ACTIONS = FACE_IDS.map((card): Action => ({
  id: `card.${card}`,
  label: faceName({ card }),
  group: 'Cards',
  explain: faceWords({ card }),
  run: () => (deckStore.dialog = { kind: 'gallery', at: card }),
}))
</script>

<template>
  <CardReveal v-if="revealed.length" :cards="revealed" @done="revealed = []" />
  <DeckDialogs v-if="deckStore.dialog" :dialog="deckStore.dialog" @close="deckStore.dialog = null" />
</template>
