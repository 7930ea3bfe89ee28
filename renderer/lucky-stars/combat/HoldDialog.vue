<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed } from 'vue'
import type { DecisionAsk, Question } from '@shared/engine/dice/question'
import { isOutcome } from '@shared/engine/outcome'
import type { HoldDue } from '@shared/rules/lucky-stars/combat/grapple'
import { contested } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import { chordOf } from '../../actions/keys'
import { answer, cancelQuestion } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import PhraseText from '../../ui/PhraseText'
import { useStars } from '../records'

const { ask, question } = defineProps<{ ask: DecisionAsk<HoldDue>; question: Question }>()
const { characters } = useStars()

const winner = computed(() => characters.get(ask.who)?.name)
const loser = computed(() => characters.get(ask.detail.loser)?.name)
const contest = computed(() => question.lines.findLast((line) => isOutcome(contested, line))?.text)

const CHOICES = [
  { key: '1', holds: true, label: 'Hold them Pinned' },
  { key: '2', holds: false, label: 'Let them go' },
]

const choose = (holds: boolean) => answer({ [ask.key]: holds })

onKeyStroke((event) => {
  const choice = CHOICES.find(({ key }) => key === chordOf(event))
  if (choice) void choose(choice.holds)
})
</script>

<template>
  <AppDialog :title="`Does ${winner} hold ${loser}?`" :width="520" sticky @close="cancelQuestion">
    <template #subtitle>
      <p class="soft"><PhraseText v-if="contest" :of="contest" />. The winner may hold the loser.</p>
    </template>
    <!-- Focus starts on no answer, so that a second Enter chooses nothing. -->
    <div class="hold-choices" tabindex="-1" autofocus>
      <button v-for="{ key, holds, label } in CHOICES" :key class="offer" @click="choose(holds)">
        <b>{{ label }}</b>
        <kbd class="push">{{ key }}</kbd>
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.hold-choices {
  outline: none;
  .offer {
    min-height: 38px;
    padding-left: var(--sp-3);
  }
}
</style>
