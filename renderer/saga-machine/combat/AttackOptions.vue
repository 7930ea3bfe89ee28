<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@shared/engine/records/limits'
import { joined, signed } from '@shared/engine/text/phrase'
import { attackTest } from '@shared/rules/saga-machine/combat/attack'
import { poolFor } from '@shared/rules/saga-machine/dice/pool'
import { overrideOf, withOverride } from '@shared/rules/saga-machine/dice/situations'
import { bonusWords, modifierWords, ticksOf } from '@shared/rules/saga-machine/dice/test-outcomes'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { isMelee } from '@shared/rules/saga-machine/sheet/scores'
import type { Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { useActions } from '../../actions/actions'
import { useDrag } from '../../encounter/drag/drag'
import { useAmount } from '../../encounter/drag/amount'
import PhraseText from '../../ui/PhraseText'
import { useSaga } from '../records'
import { useAttackTerms } from './attack-terms'
import BoonStepper from '../dice/BoonStepper.vue'
import SituationTicks from '../dice/SituationTicks.vue'

const { attacker, weapon } = defineProps<{ attacker: SagaCharacter; weapon: Weapon }>()
const { characters } = useSaga()
const drag = useDrag()
const amount = useAmount()
const terms = useAttackTerms()

const test = computed(() => {
  const { boons, pointBlank, ticked } = terms.said
  const target = characters.get(drag.targets[0] ?? 0) ?? null
  const spec = withOverride(attackTest(weapon, target, 0, pointBlank), { ...overrideOf(attacker, ticked), boons })
  return { spec, pool: poolFor(attacker, spec) }
})

const words = computed(() => {
  const { spec, pool } = test.value
  const sum = amount.fresh ? `Called ${amount.text}` : `${pool.dice}d10 ${signed(pool.bonus)}`
  return joined([[{ text: sum, tone: 'strong' }], bonusWords(spec, pool), ...pool.modifiers.map(modifierWords)])
})

const shift = (by: number) => () =>
  (terms.said.boons = Math.max(-LIMITS.dice, Math.min(LIMITS.dice, terms.said.boons + by)))

useActions(() => [
  { id: 'attack.boon', label: 'A boon on this attack', group: 'Damage', keys: ['+', '=', 'O'], run: shift(1) },
  { id: 'attack.bane', label: 'A bane on this attack', group: 'Damage', keys: ['-', 'U'], run: shift(-1) },
  {
    id: 'attack.pointBlank',
    label: 'Point-blank',
    group: 'Damage',
    keys: ['Q'],
    overrides: true,
    checked: terms.said.pointBlank,
    run: () => (terms.said.pointBlank = !terms.said.pointBlank),
  },
])
</script>

<template>
  <div class="attack-options" role="group" :aria-label="`Attack with ${weapon.name}`">
    <PhraseText class="soft clipped attack-sum" :of="words" />
    <SituationTicks v-model="terms.said.ticked" :character="attacker" />
    <template v-if="amount.fresh">
      <label v-for="{ id, label } in ticksOf(test.pool, attacker.state.stress)" :key="id" class="tick small">
        <input v-model="terms.said.ticks" type="checkbox" :value="id" />{{ label }}
      </label>
    </template>
    <label v-if="!isMelee(weapon)" class="tick small" data-explain="A Prone target gives ⊕ up close, and ⊖ from afar.">
      <input v-model="terms.said.pointBlank" type="checkbox" />Point-blank<kbd>Q</kbd>
    </label>
    <span class="line attack-boons"><kbd>−</kbd><BoonStepper v-model="terms.said.boons" /><kbd>+</kbd></span>
  </div>
</template>

<style scoped>
.attack-options {
  flex: 1;
  min-width: 0;
  display: flex;
  align-items: center;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0 var(--sp-3);
  padding-block: 4px;
  white-space: nowrap;
}
.attack-options .attack-sum {
  flex: 1 1 0;
  min-width: 180px;
}
.attack-options .tick {
  min-height: 26px;
}
.attack-options .attack-boons {
  flex: none;
  gap: var(--sp-1);
}
</style>
