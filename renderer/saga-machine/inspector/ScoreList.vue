<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/engine/phrase'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { STATS } from '@shared/rules/saga-machine/names'
import { modifierWords } from '@shared/rules/saga-machine/outcomes/tests'
import { banesOn, ownModifiers } from '@shared/rules/saga-machine/pool'
import { ARMOR_VALUES, armorLeft, edgeScore, fullMove, health, move } from '@shared/rules/saga-machine/scores'
import type { Sheet } from '@shared/rules/saga-machine/sheet'
import { runAction } from '../../actions/actions'
import { edit } from '../../campaign/writes'
import EditableValue from '../../ui/EditableValue.vue'
import PhraseText from '../../ui/PhraseText'
import { editArmor, editGuard, editState } from '../records'
import { explainArmor, explainHealth, explainMove, explainTn } from '../tracker/explanations'

const { character } = defineProps<{ character: SagaCharacter }>()

interface Score {
  label: string
  value: number
  /** What is shown, where that is not what is edited. */
  shown?: string
  explain?: string
  set(value: number): unknown
}

const scores = computed((): Score[] => {
  const { id, sheet, state } = character
  const override = (what: string, score: keyof Sheet['overrides']) => (value: number) =>
    edit(id, what, { sheet: { overrides: { ...sheet.overrides, [score]: value } } })
  const count = (label: string, field: 'ap' | 'stress' | 'edge'): Score => ({
    label,
    value: state[field],
    set: (value) => editState(id, label, () => ({ [field]: value })),
  })
  const tn = (label: string, which: 'defense' | 'willpower', value: number): Score => ({
    label,
    value,
    explain: explainTn(character, which),
    set: (to) => editGuard(id, which, to),
  })
  return [
    ...STATS.map((stat) => ({
      label: capitalised(stat),
      value: sheet.stats[stat],
      shown: `${sheet.stats[stat]}${banesOn(character, stat) ? ' ⊖' : ''}`,
      explain: ownModifiers(character, { stat }).map(modifierWords).join('\n'),
      set: (value: number) => edit(id, capitalised(stat), { sheet: { stats: { ...sheet.stats, [stat]: value } } }),
    })),
    { label: 'Health', value: health(character), explain: explainHealth(character), set: override('Health', 'health') },
    {
      label: 'Move',
      value: fullMove(character),
      shown: String(move(character)),
      explain: explainMove(character),
      set: override('Move', 'move'),
    },
    count('Stress', 'stress'),
    { ...count('Edge', 'edge'), explain: `Her Edge score is ${edgeScore(character)}.` },
    ...(state.guard
      ? [
          count('AP', 'ap'),
          tn('Def TN', 'defense', state.guard.defense),
          tn('Will TN', 'willpower', state.guard.willpower),
        ]
      : []),
    ...ARMOR_VALUES.filter((which) => which === 'armor' || sheet.armor[which]).map((which) => ({
      label: capitalised(which),
      value: armorLeft(character, which),
      explain: explainArmor(character),
      set: (value: number) => editArmor(character, which, value),
    })),
  ]
})
</script>

<template>
  <section class="panel">
    <h3 class="label">Scores<button class="link push" @click="runAction('character.edit')">Edit sheet</button></h3>
    <dl class="score-list">
      <div v-for="score in scores" :key="score.label" :data-explain="score.explain || undefined">
        <dt class="small quiet">{{ score.label }}</dt>
        <dd>
          <EditableValue :value="score.value" :label="score.label" @number="score.set"
            ><PhraseText :of="score.shown ?? String(score.value)"
          /></EditableValue>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style>
.score-list {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 3px;
  text-align: center;
  > div {
    padding-top: 3px;
    border-radius: var(--r-control);
    background: var(--surface-2);
  }
  dd {
    height: 24px;
    font-size: var(--fs-md);
    font-weight: var(--fw-strong);
  }
  .editable {
    width: 100%;
    height: 24px;
  }
}
</style>
