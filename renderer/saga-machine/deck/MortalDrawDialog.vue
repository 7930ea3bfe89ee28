<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { APP_ROLLS } from '@shared/engine/dice/question'
import { JOKERS } from '@shared/rules/saga-machine/deck/cards'
import { NO_JOKER } from '@shared/rules/saga-machine/deck/deck'
import { chordOf } from '../../actions/keys'
import { cancelQuestion } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import GraveCard from './GraveCard.vue'

/** Only a Joker matters in this draw, so the GM is spared the search for the card. */
defineProps<{ name: string }>()
const emit = defineEmits<{ answer: [string] }>()

// Space has just ended the round, so no button has the focus: one press too many would answer this dialog unread.
const KEYS: Record<string, string> = { J: JOKERS[0], N: NO_JOKER, A: APP_ROLLS }
useEventListener('keydown', (event) => {
  const given = KEYS[chordOf(event)]
  if (given) emit('answer', given)
})
</script>

<template>
  <AppDialog :title="`Draw for ${name}’s Mortal Wound`" :width="600" sticky @close="cancelQuestion">
    <div class="mortal-draw" tabindex="-1" autofocus>
      <GraveCard :face="{ card: 'K♥' }" />
      <div class="stack">
        <p class="soft">Turn the top card of your deck. Any card but a Joker does nothing.</p>
        <button class="btn" @click="emit('answer', NO_JOKER)">Not a Joker<kbd>N</kbd></button>
        <button class="btn" @click="emit('answer', JOKERS[0])">A Joker<kbd>J</kbd></button>
      </div>
    </div>
    <template #footer>
      <button class="btn" @click="emit('answer', APP_ROLLS)">Let the app draw<kbd>A</kbd></button>
      <button class="btn ghost push" @click="cancelQuestion">Cancel<kbd>Esc</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.mortal-draw {
  --card-width: 220px;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: var(--sp-6);
  outline: none;
}
</style>
