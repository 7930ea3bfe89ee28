<script setup lang="ts">
import { Hand, Printer, Shuffle } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '@shared/engine/text/phrase'
import { faceOf, printed, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { isWoundCard, type CardId } from '@shared/rules/saga-machine/deck/cards'
import { cardsOut } from '@shared/rules/saga-machine/deck/deck'
import { dealCard, shuffleDeck } from '@shared/rules/saga-machine/deck/deck-commands'
import { runAction } from '../../actions/actions'
import { send } from '../../campaign/writes'
import { useDrag } from '../../encounter/drag/drag'
import { useTracker } from '../../encounter/tracker/tracker'
import { useSaga } from '../records'
import { replaceCard } from './card-amendments'
import CardGallery from './CardGallery.vue'
import CardPicker from './CardPicker.vue'
import { cardPayload, type DeckDialog } from './deck-store'
import EffectDialog from './EffectDialog.vue'

const { dialog } = defineProps<{ dialog: DeckDialog }>()
const emit = defineEmits<{ close: [] }>()
const records = useSaga()
const tracker = useTracker()
const drag = useDrag()

const names = computed(() => listed(tracker.subjects.flatMap((id) => records.characters.get(id)?.name ?? [])))

function deal(card: CardId) {
  if (!isWoundCard(card)) return
  emit('close')
  void send(dealCard, { who: tracker.subjects, card })
}

function takeInHand(card: CardId) {
  if (!isWoundCard(card)) return
  emit('close')
  runAction('go.encounter')
  drag.hold(cardPayload(card), 'armed')
}

function replace(face: Face) {
  if (dialog.kind !== 'gallery') void replaceCard(dialog.line, face)
  emit('close')
}
</script>

<template>
  <CardGallery
    v-if="dialog.kind === 'gallery'"
    title="The Grave Wound deck"
    :pile="dialog.pile"
    :at="dialog.at"
    :body="tracker.inspected?.sheet.body"
    browsing
    @choose="deal"
    @close="emit('close')"
  >
    <template #default="{ card }">
      <div v-if="names && isWoundCard(card)" class="line gallery-deal">
        <button class="btn primary" @click="deal(card)">
          <span class="clipped"
            >Deal to <bdi>{{ names }}</bdi></span
          ><kbd>Enter</kbd>
        </button>
        <button
          class="btn icon"
          aria-label="Deal to someone else"
          data-explain="Pick it up, then click whoever takes it."
          @click="takeInHand(card)"
        >
          <Hand />
        </button>
      </div>
    </template>
    <template #footer>
      <button class="btn" :disabled="!cardsOut(records.campaign)" @click="send(shuffleDeck, {})">
        <Shuffle />Shuffle the discards back in
      </button>
      <button class="btn" @click="(emit('close'), runAction('deck.print'))"><Printer />Print as cards</button>
      <span class="push small quiet">A card that is dealt by hand takes effect, and adds no damage.</span>
    </template>
  </CardGallery>
  <CardPicker
    v-else-if="dialog.kind === 'pick'"
    :body="dialog.line.data.body"
    :title="`A card in place of ${printed(dialog.line.data).title}`"
    @choose="replace({ card: $event })"
    @close="emit('close')"
  />
  <EffectDialog
    v-else-if="dialog.kind === 'rename'"
    :body="dialog.line.data.body"
    title="Rename the card"
    verb="Rename"
    :start="faceOf(dialog.line.data)"
    name-only
    @save="replace"
    @close="emit('close')"
  />
  <EffectDialog
    v-else
    :body="dialog.line.data.body"
    :title="`Your own effect in place of ${printed(dialog.line.data).title}`"
    verb="Deal it"
    :start="dialog.line.data.card ? undefined : faceOf(dialog.line.data)"
    @save="replace"
    @close="emit('close')"
  />
</template>

<style scoped>
.gallery-deal > .primary {
  flex: 1;
  min-width: 0;
}
</style>
