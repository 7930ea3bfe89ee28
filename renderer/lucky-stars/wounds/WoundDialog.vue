<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { isMechanical } from '@shared/engine/bodies'
import { isSpared } from '@shared/rules/lucky-stars/bodies/machines'
import type { DecisionAsk, Question } from '@shared/engine/dice/question'
import { outcomesOf } from '@shared/engine/outcome'
import { arithmeticOf, harmed } from '@shared/rules/lucky-stars/combat/damage-outcomes'
import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import { SEVERITIES, WOUND_TYPES, type GivenCondition } from '@shared/rules/lucky-stars/names'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import { maxVit } from '@shared/rules/lucky-stars/sheet/scores'
import { broughtBy, likeliest, type WoundDue } from '@shared/rules/lucky-stars/wounds/likely-wounds'
import type { WoundChoice } from '@shared/rules/lucky-stars/wounds/wound-types'
import { chordOf } from '../../actions/keys'
import { answer, cancelQuestion } from '../../campaign/writes'
import { askedAbout } from '../../questions/asked-about'
import AppDialog from '../../ui/AppDialog.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import PhraseText from '../../ui/PhraseText'
import { explainCondition } from '../conditions/chips'
import VitBar from '../combat/VitBar.vue'
import { woundKey } from '../keys'
import WoundOption from './WoundOption.vue'

const { ask, question } = defineProps<{ ask: DecisionAsk<WoundDue>; question: Question }>()
const due = ask.detail
const usual = likeliest(due)

const bearer = computed(() => askedAbout(luckyStars, question, ask.who))
const body = bearer.value?.sheet.body
const harm = computed(() => outcomesOf(harmed, question.lines).findLast(({ who }) => who === ask.who))
const title = computed(() => `A ${due.severity ? `${due.severity} ` : ''}wound for ${bearer.value?.name ?? 'someone'}`)
const reason = due.cause ? `The last VIT is lost to ${due.cause}.` : 'Pick its type and severity.'

const likely = new Set([...(usual.type ? [usual.type] : []), ...due.types])
const types = [...new Set([...likely, ...WOUND_TYPES])]
const columns = types.map((type) => `minmax(0, ${likely.has(type) ? 1.35 : 1}fr)`).join(' ')
const severities = due.severity ? [due.severity] : [...SEVERITIES]
const isFumes = due.cause === 'toxin' && !due.severity

/** Any wound can be made worse. What this kind of harm often brings comes first. */
const OFFERED: GivenCondition[] = ['shaken', 'bleeding', 'crippled', 'confused']
const extras = [...new Set([...due.conditions, ...OFFERED])].filter((kind) => !isSpared(body, kind))
const added = ref(broughtBy(due))
const stress = ref(0)

const choose = ({ conditions = [], stressUntilHealed = 0, ...choice }: WoundChoice) =>
  answer({
    [ask.key]: {
      ...choice,
      conditions: [...new Set([...conditions, ...added.value])],
      stressUntilHealed: stressUntilHealed + stress.value,
    },
  })

const options = useTemplateRef('options')

onKeyStroke((event) => {
  if (event.target instanceof HTMLInputElement && event.target.type === 'text') return
  const letter = chordOf(event).replace('Shift+', '')
  const option = options.value?.find((one) => one && woundKey(one.type) === letter)
  option?.choose(due.severity ?? (event.shiftKey ? 'major' : 'minor'))
})
</script>

<template>
  <AppDialog :title :width="1300" sticky @close="cancelQuestion">
    <template #subtitle><PhraseText class="wound-reason" :of="harm ? arithmeticOf(harm) : reason" /></template>
    <template #aside>
      <div v-if="bearer" class="wound-standing small">
        <p class="line quiet">
          <span
            >VIT <b class="tone-strong">{{ bearer.state.vit }}</b> of {{ maxVit(bearer) }}</span
          >
          <span v-if="due.severity" class="push tone-wound">{{
            isMechanical(body) ? 'Stopped' : due.severity === 'major' ? 'Dying' : 'Unconscious'
          }}</span>
        </p>
        <VitBar :character="bearer" />
      </div>
    </template>
    <!-- Focus starts on no card, so that a Space meant for the next turn chooses nothing. -->
    <div class="wound-table" :style="{ gridTemplateColumns: columns }" tabindex="-1" autofocus>
      <WoundOption
        v-for="(type, i) in types"
        :key="type"
        ref="options"
        :type
        :severities
        :body
        :style="{ '--flip-delay': `${40 * i}ms` }"
        @choose="choose"
      />
    </div>
    <template #footer>
      <div class="line small wound-extras" role="group" aria-label="Add to it">
        <span class="quiet">Add to it</span>
        <label v-for="kind in extras" :key="kind" class="tick" :data-explain="explainCondition(kind)">
          <input v-model="added" type="checkbox" :value="kind" />{{ conditionName(kind) }}
        </label>
        <span v-if="!isMechanical(body)" class="line">Stress<NumberStepper v-model="stress" label="Stress" /></span>
      </div>
      <span class="push small quiet">Press a card’s letter{{ due.severity ? '' : ', with Shift for major' }}</span>
      <button v-if="isFumes" class="btn primary" @click="choose({ type: null })">Conditions, and no wound</button>
      <button class="btn ghost" @click="cancelQuestion">Cancel<kbd>Esc</kbd></button>
    </template>
  </AppDialog>
</template>

<style scoped>
.wound-reason {
  font-size: var(--fs-md);
}
.wound-standing {
  width: min(220px, 24vw);
  display: grid;
  gap: var(--sp-2);
}
.wound-table {
  display: grid;
  gap: 10px 12px;
  outline: none;
}
.wound-extras {
  flex-wrap: wrap;
  gap: var(--sp-1) var(--sp-3);
  .tick {
    min-height: 24px;
  }
}
</style>
