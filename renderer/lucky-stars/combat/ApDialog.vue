<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed } from 'vue'
import type { DecisionAsk, Question } from '@shared/engine/dice/question'
import { capitalised } from '@shared/engine/text/phrase'
import { typedWhole } from '@shared/engine/text/typed-text'
import type { ApDue } from '@shared/rules/lucky-stars/combat/rounds'
import { chordOf } from '../../actions/keys'
import { answer, cancelQuestion } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import { useStars } from '../records'

const { ask } = defineProps<{ ask: DecisionAsk<ApDue>; question: Question }>()
const { characters } = useStars()

/** One digit each. */
const MOST = 9

const spender = computed(() => characters.get(ask.who))
const title = computed(
  () => `How much AP did ${spender.value?.name} ${ask.detail.dressing ? 'put into the dressing' : 'spend'}?`,
)

const choices = computed(() => {
  const { ap, stakes, dressing } = ask.detail
  const left = dressing ? dressing.needed - dressing.ap : Infinity
  return Array.from({ length: Math.min(ap, left, MOST) + 1 }, (_, points) => {
    const setOff = stakes.filter(({ at }) => at <= (spender.value?.state.spent ?? 0) + points).map(({ words }) => words)
    const progress =
      dressing &&
      (points === left
        ? 'finishes it'
        : points
          ? `${dressing.ap + points} of ${dressing.needed} AP`
          : 'the dressing is lost')
    return {
      points,
      words: capitalised([progress ?? [], setOff].flat().join(', ')),
      costly: setOff.length > 0 || (dressing && !points),
    }
  })
})

const choose = (points: number) => answer({ [ask.key]: points })

onKeyStroke((event) => {
  const points = typedWhole(chordOf(event))
  if (points < choices.value.length) void choose(points)
})
</script>

<template>
  <AppDialog :title :width="600" sticky @close="cancelQuestion">
    <template #subtitle
      ><p class="soft">None was recorded, and what follows depends on it. Press the number.</p></template
    >
    <!-- Focus starts on no answer, so that a second Space chooses nothing. -->
    <div class="ap-choices" tabindex="-1" autofocus>
      <button v-for="{ points, words, costly } in choices" :key="points" class="offer" @click="choose(points)">
        <b>{{ points }} AP</b>
        <span :class="costly ? 'tone-wound' : 'quiet'">{{ words || 'Nothing follows' }}</span>
        <kbd class="push">{{ points }}</kbd>
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.ap-choices {
  outline: none;
  .offer {
    min-height: 38px;
    gap: var(--sp-3);
    padding-left: var(--sp-3);
    white-space: normal;
    > b {
      flex: none;
      font-size: var(--fs-md);
    }
  }
}
</style>
