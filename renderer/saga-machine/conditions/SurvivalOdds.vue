<script setup lang="ts">
import { HeartPulse } from '@lucide/vue'
import { computed } from 'vue'
import { sourceOf } from '@shared/api/page-records'
import { percent } from '@shared/engine/text/phrase'
import { chanceToLive } from '@shared/rules/saga-machine/conditions/survival-odds'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { countOf, dyingTn } from '@shared/rules/saga-machine/sheet/scores'
import PhraseText from '../../ui/PhraseText'
import { useSaga } from '../records'
import { termsOf } from '../dice/quick-actions'

const { character } = defineProps<{ character: SagaCharacter }>()
const records = useSaga()

const test = computed(() =>
  countOf(character, 'dying') ? termsOf(character, { stat: 'end', tn: dyingTn(character) }) : null,
)
const alive = computed(() => [1, 3].map((rounds) => percent(chanceToLive(sourceOf(records), character, rounds))))
</script>

<template>
  <div class="survival-odds">
    <p v-if="test" class="line" tabindex="0" :data-explain="`Rolled when each round starts.\n${test.explain}`">
      <HeartPulse />Stay alive<PhraseText class="push soft" :of="test.terms" /><b>{{ percent(test.odds) }}</b>
    </p>
    <p
      class="small soft"
      tabindex="0"
      data-explain="The exact chance if nobody helps, counting Dying tests, Bleeding, effects such as fire, and any Mortal Wound."
    >
      Alive after 1 round <b class="tone-strong">{{ alive[0] }}</b>, after 3 <b class="tone-strong">{{ alive[1] }}</b>
    </p>
  </div>
</template>

<style scoped>
.survival-odds {
  display: grid;
  gap: 2px;
  margin-bottom: 3px;
  padding: 5px 9px 6px 8px;
  border-radius: var(--r-control);
  background: var(--wound-tint);
  .line {
    gap: 7px;
  }
  svg.lucide {
    width: 14px;
    height: 14px;
    color: var(--wound-text);
  }
}
</style>
