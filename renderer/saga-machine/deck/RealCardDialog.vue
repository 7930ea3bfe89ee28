<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { computed, ref } from 'vue'
import { APP_ROLLS, type CardAsk, type Question } from '@shared/engine/dice/question'
import type { Face } from '@shared/rules/saga-machine/deck/card-face'
import { FACE_IDS } from '@shared/rules/saga-machine/deck/cards'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { answer, cancelQuestion } from '../../campaign/writes'
import { askedAbout } from '../../questions/asked-about'
import CardPicker from './CardPicker.vue'
import EffectDialog from './EffectDialog.vue'
import MortalDrawDialog from './MortalDrawDialog.vue'

const { ask, question } = defineProps<{ ask: CardAsk; question: Question }>()
const writing = ref(false)

const name = computed(() => askedAbout(sagaMachine, question, ask.who)?.name ?? 'the character')
const body = computed(() => askedAbout(sagaMachine, question, ask.who)?.sheet.body)
const title = computed(
  () => `Flip ${ask.purpose === 'joker' ? 'one of the Joker’s cards' : 'a card'} for ${name.value}. Which is it?`,
)

const give = (card: string | Face) => answer({ [ask.key]: card })
</script>

<template>
  <MortalDrawDialog v-if="ask.purpose === 'mortal'" :name @answer="give" />
  <EffectDialog
    v-else-if="writing"
    :body
    :title="`Your own effect for ${name}`"
    verb="Deal it"
    @save="give"
    @close="writing = false"
  />
  <CardPicker v-else :title :body :among="FACE_IDS" @choose="give" @close="cancelQuestion">
    <button class="btn" @click="give(APP_ROLLS)">Let the app flip it</button>
    <button v-if="ask.purpose === 'flip'" class="btn" @click="writing = true"><PenLine />Write my own…</button>
    <button class="btn ghost push" @click="cancelQuestion">Cancel<kbd>Esc</kbd></button>
  </CardPicker>
</template>
