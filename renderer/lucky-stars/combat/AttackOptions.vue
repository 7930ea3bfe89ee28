<script setup lang="ts">
import { onScale } from '@shared/rules/lucky-stars/dice/pool'
import { useActions } from '../../actions/actions'
import AdvantageSwitch from '../dice/AdvantageSwitch.vue'
import { useAttackTerms } from './attack-terms'

const terms = useAttackTerms()

const TICKS = [
  { id: 'luck', label: 'Luck', key: 'L', explain: 'Spend a point for 1d4 more.' },
  { id: 'exposed', label: 'Δ advantage', key: 'O', explain: 'One step up against a target with a Δ condition.' },
  {
    id: 'surprise',
    label: 'Surprise',
    key: 'U',
    explain: 'A target who can be surprised defends with the dice alone.',
  },
] as const

const step = (by: number) => () => (terms.advantage = onScale(terms.advantage + by))

useActions(() =>
  [
    { id: 'strike.more', label: 'More advantage on this attack', keys: ['+', '='], run: step(1) },
    { id: 'strike.less', label: 'Less advantage on this attack', keys: ['-'], run: step(-1) },
    ...TICKS.map(({ id, label, key }) => ({
      id: `strike.${id}`,
      label: `${label} on this attack`,
      keys: [key],
      checked: terms[id],
      run: () => (terms[id] = !terms[id]),
    })),
  ].map((action) => ({ ...action, group: 'Damage' })),
)
</script>

<template>
  <div class="line small attack-options">
    <AdvantageSwitch v-model="terms.advantage" short />
    <label v-for="{ id, label, key, explain } in TICKS" :key="id" class="tick" :data-explain="explain">
      <input v-model="terms[id]" type="checkbox" />{{ label }}<kbd>{{ key }}</kbd>
    </label>
  </div>
</template>

<style scoped>
.attack-options {
  gap: var(--sp-4);
  white-space: nowrap;
  .switch {
    height: 30px;
  }
}
</style>
