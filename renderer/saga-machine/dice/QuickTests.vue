<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { dropsAtHealth } from '@shared/rules/saga-machine/bodies/vehicles'
import { isVehicle } from '@shared/engine/bodies'
import { percent } from '@shared/engine/text/phrase'
import { danger } from '@shared/rules/saga-machine/conditions/dangers'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { standing } from '@shared/rules/saga-machine/sheet/scores'
import { runAction, useActions } from '../../actions/actions'
import { keyWords } from '../../actions/keys'
import PhraseText from '../../ui/PhraseText'
import { useLatestTests } from './amendments'
import { quickActions, quickReactions, usualTests, withWaiver, type QuickAction } from './quick-actions'

const SurvivalOdds = defineAsyncComponent(() => import('../conditions/SurvivalOdds.vue'))

const { character } = defineProps<{ character: SagaCharacter }>()
const latest = useLatestTests()

const isUp = computed(() => standing(character) === 'up')
const inDanger = computed(() => !dropsAtHealth(character) && danger(character) !== null)
const actions = computed(() => (isUp.value ? quickActions(character) : []))
const usual = computed(() => (isUp.value && !isVehicle(character) ? usualTests(character) : []))
const reactions = computed(() =>
  isUp.value ? quickReactions(character, latest.value.isNews ? latest.value.lines : []) : [],
)

const explain = ({ explain, keys }: QuickAction) =>
  [explain, keys?.[0] && `Key: ${keyWords(keys[0])}`].filter(Boolean).join('\n')

useActions(() => [...actions.value, ...usual.value, ...reactions.value].flatMap(withWaiver))
</script>

<template>
  <section v-if="actions.length || usual.length || inDanger" class="panel quick-tests" aria-label="Quick tests">
    <h3 class="label">Quick tests<button class="link push" @click="runAction('test.open')">Any test</button></h3>
    <SurvivalOdds v-if="inDanger" :character />
    <div v-for="action in actions" :key="action.id" class="quick-test" :class="{ offered: action.waive }">
      <button class="offer" :disabled="action.disabled" :data-explain="explain(action)" @click="action.run">
        <component :is="action.icon" /><span class="clipped">{{ action.label }}</span>
        <PhraseText v-if="action.terms" class="push soft" :of="action.terms" />
        <b v-if="action.odds !== undefined">{{ percent(action.odds) }}</b>
      </button>
      <button
        v-if="action.waive"
        class="btn ghost icon compact"
        :aria-label="`Skip the ${action.label}`"
        @click="action.waive"
      >
        <X />
      </button>
    </div>
    <div v-if="usual.length" class="quick-test quick-reactions">
      <button
        v-for="test in usual"
        :key="test.id"
        class="offer"
        :data-explain="`${test.terms}\n${test.explain}`"
        @click="test.run"
      >
        <span class="clipped">{{ test.label }}</span> <span class="quiet">{{ percent(test.odds ?? 0) }}</span>
      </button>
    </div>
    <div v-if="reactions.length" class="quick-test quick-reactions">
      <button
        v-for="reaction in reactions"
        :key="reaction.id"
        class="offer"
        :disabled="reaction.disabled"
        :data-explain="explain(reaction)"
        @click="reaction.run"
      >
        {{ reaction.label }}
        <span class="quiet">{{ reaction.odds === undefined ? reaction.terms : percent(reaction.odds) }}</span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.quick-test {
  display: flex;
  gap: 3px;
  .offer {
    flex: 1;
    min-width: 0;
  }
  &.offered .offer {
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
}
.quick-test.quick-reactions .offer {
  flex: auto;
  width: auto;
  min-height: 24px;
  justify-content: center;
  gap: var(--sp-1);
  padding: 0;
  font-size: var(--fs-xs);
}
</style>
