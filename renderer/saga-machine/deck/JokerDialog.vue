<script setup lang="ts">
import { Layers, PenLine, RefreshCw } from '@lucide/vue'
import { onKeyStroke } from '@vueuse/core'
import { computed, ref } from 'vue'
import { cardTitle } from '@shared/rules/saga-machine/bodies/card-titles'
import type { DecisionAsk, Question } from '@shared/engine/dice/question'
import { outcomesOf } from '@shared/engine/outcome'
import { arithmeticOf, harmed } from '@shared/rules/saga-machine/combat/damage-outcomes'
import { DEATH } from '@shared/rules/saga-machine/conditions/conditions'
import type { Face } from '@shared/rules/saga-machine/deck/card-face'
import { FLIP_AGAIN, type JokerChoice } from '@shared/rules/saga-machine/deck/deck'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { countOf, health, woundTotal } from '@shared/rules/saga-machine/sheet/scores'
import { chordOf } from '../../actions/keys'
import { answer, cancelQuestion } from '../../campaign/writes'
import { askedAbout } from '../../questions/asked-about'
import CardBack from '../../deck/CardBack.vue'
import FlippingCard from '../../deck/FlippingCard.vue'
import AppDialog from '../../ui/AppDialog.vue'
import PhraseText from '../../ui/PhraseText'
import WoundBar from '../combat/WoundBar.vue'
import CardPicker from './CardPicker.vue'
import EffectDialog from './EffectDialog.vue'
import GraveCard from './GraveCard.vue'
import SmallCard from './SmallCard.vue'

const { ask, question } = defineProps<{ ask: DecisionAsk<JokerChoice>; question: Question }>()
const instead = ref<'pick' | 'write' | null>(null)

const bearer = computed(() => askedAbout(sagaMachine, question, ask.who))
const name = computed(() => bearer.value?.name ?? 'the character')
const body = computed(() => bearer.value?.sheet.body)
const title = computed(() => {
  const attacker = ask.detail.attacker === null ? undefined : askedAbout(sagaMachine, question, ask.detail.attacker)
  const jokers = ask.detail.cards.length > 2 ? 'Both Jokers' : 'Joker'
  return `${jokers}. ${attacker ? `${attacker.name} chooses` : 'Choose'} for ${name.value}.`
})
const harm = computed(() => outcomesOf(harmed, question.lines).findLast(({ who }) => who === ask.who))

const choose = (choice: Face | typeof FLIP_AGAIN) => answer({ [ask.key]: choice })

onKeyStroke((event) => {
  if (instead.value) return
  const chord = chordOf(event)
  const card = ask.detail.cards[Number(chord) - 1]
  if (card) void choose({ card })
  else if (chord === 'Shift+F') void choose(FLIP_AGAIN)
})
</script>

<template>
  <CardPicker
    v-if="instead === 'pick'"
    :body
    :title="`A card for ${name}`"
    @choose="choose({ card: $event })"
    @close="instead = null"
  />
  <EffectDialog
    v-else-if="instead"
    :body
    :title="`Your own effect for ${name}`"
    verb="Deal it"
    @save="choose"
    @close="instead = null"
  />
  <AppDialog v-else :title :width="200 + 320 * ask.detail.cards.length" sticky @close="cancelQuestion">
    <template #subtitle><PhraseText v-if="harm" class="joker-sum" :of="arithmeticOf(harm)" /></template>
    <template #aside>
      <div v-if="bearer" class="joker-standing small">
        <p class="line quiet">
          <span
            >Total <b class="tone-strong">{{ woundTotal(bearer) }}</b> of Health {{ health(bearer) }}</span
          >
          <span v-if="countOf(bearer, 'dying')" class="push tone-wound"
            >Dying {{ countOf(bearer, 'dying') }} of {{ DEATH }}</span
          >
        </p>
        <WoundBar :character="bearer" />
      </div>
    </template>
    <!-- Focus starts on no card, so that a Space meant for the next turn chooses nothing. -->
    <div class="joker-table" :style="{ '--cards': ask.detail.cards.length }" tabindex="-1" autofocus>
      <div class="joker-piles small soft">
        <CardBack class="piled" />
        <p><b>Draw pile</b> · {{ ask.detail.left }} left</p>
        <SmallCard card="Joker 1" />
        <p><b>Flipped</b> · draws two</p>
      </div>
      <button
        v-for="(card, i) in ask.detail.cards"
        :key="i"
        class="joker-card"
        :style="{ '--flip-delay': `${140 * i}ms` }"
        @click="choose({ card })"
      >
        <FlippingCard><GraveCard :face="{ card, body }" /></FlippingCard>
        <span class="btn"
          ><span class="clipped">Choose {{ cardTitle(card, body) }}</span
          ><kbd>{{ i + 1 }}</kbd></span
        >
      </button>
    </div>
    <template #footer>
      <button class="btn" @click="instead = 'pick'"><Layers />Pick from the deck…</button>
      <button class="btn" @click="choose(FLIP_AGAIN)"><RefreshCw />Flip again</button>
      <button class="btn" @click="instead = 'write'"><PenLine />Write my own…</button>
      <span v-if="harm" class="push small quiet">The wound is {{ harm.value }} whichever it is.</span>
      <button class="btn ghost" :class="{ push: !harm }" @click="cancelQuestion">Cancel<kbd>Esc</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.joker-sum {
  font-size: var(--fs-md);
}
.joker-standing {
  width: min(270px, 28vw);
  display: grid;
  gap: var(--sp-2);
}
.joker-table {
  --card-width: min(296px, max(180px, (100vh - 274px) * 0.685), (100vw - 80px) / (var(--cards) + 0.46) - 24px);
  --pile-width: calc(0.45 * var(--card-width));
  display: flex;
  justify-content: center;
  gap: var(--sp-6);
}
.joker-piles {
  display: grid;
  align-content: space-between;
  gap: var(--sp-2);
  .playing-card {
    width: var(--pile-width);
  }
  > p:first-of-type {
    margin-bottom: var(--sp-2);
  }
}
.joker-card {
  --card-shadow: var(--shadow-lift);
  width: var(--card-width);
  display: grid;
  grid-template-columns: 100%;
  align-content: start;
  gap: var(--sp-4);
  outline: none;
  .btn {
    height: 36px;
  }
  &:is(:hover, :focus-visible) {
    & :deep(.card-frame) {
      outline: 2px solid var(--accent);
      outline-offset: 4px;
    }
    .btn {
      background: var(--accent);
      color: var(--on-accent);
      font-weight: var(--fw-strong);
    }
  }
}
</style>
