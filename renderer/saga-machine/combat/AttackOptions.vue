<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import { LIMITS } from '@shared/engine/records/limits'
import { joined, signed } from '@shared/engine/text/phrase'
import { asFired, attackTest, shotsUsed } from '@shared/rules/saga-machine/combat/attack'
import { poolFor } from '@shared/rules/saga-machine/dice/pool'
import { TARGET_SITUATIONS, withOverride, type TargetSituation } from '@shared/rules/saga-machine/dice/situations'
import { bonusWords, modifierWords, ticksOf } from '@shared/rules/saga-machine/dice/test-outcomes'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { isMelee } from '@shared/rules/saga-machine/sheet/scores'
import type { Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { useActions } from '../../actions/actions'
import ShortcutKey from '../../actions/ShortcutKey.vue'
import { useDrag } from '../../encounter/drag/drag'
import { useAmount } from '../../encounter/drag/amount'
import AppMenu from '../../ui/AppMenu.vue'
import PhraseText from '../../ui/PhraseText'
import { useSaga } from '../records'
import { useAttackTerms } from './attack-terms'
import BoonStepper from '../dice/BoonStepper.vue'
import SituationTicks from '../dice/SituationTicks.vue'
import { sagaKeys } from '../keys'

const { attacker, weapon } = defineProps<{ attacker: SagaCharacter; weapon: Weapon }>()
const { characters } = useSaga()
const drag = useDrag()
const amount = useAmount()
const terms = useAttackTerms()

const test = computed(() => {
  const { pointBlank, single } = terms.said
  const targets = drag.targets.slice(0, weapon.blast ? undefined : 1).flatMap((id) => characters.get(id) ?? [])
  const spec = withOverride(attackTest(asFired(weapon, single), targets, 0, pointBlank), terms.overrideFor(attacker))
  return { spec, pool: poolFor(attacker, spec) }
})

const words = computed(() => {
  const { spec, pool } = test.value
  const sum = amount.fresh ? `Called ${amount.text}` : `${pool.dice}d10 ${signed(pool.bonus)}`
  return joined([[{ text: sum, tone: 'strong' }], bonusWords(spec, pool), ...pool.modifiers.map(modifierWords)])
})

const range = computed(() => weapon.labels?.find((label) => /^range\b/i.test(label)))

/** Of each pair, ticking one unticks the other. */
const PAIRS: TargetSituation[][] = [
  ['cover', 'heavyCover'],
  ['largeTarget', 'smallTarget'],
]

const targetChoices = () =>
  PAIRS.flatMap((pair) =>
    pair.map((id) => {
      const checked = terms.said.target.includes(id)
      const others = terms.said.target.filter((other) => !pair.includes(other))
      return {
        label: modifierWords(TARGET_SITUATIONS[id]),
        checked,
        run: () => (terms.said.target = checked ? others : [...others, id]),
      }
    }),
  )

const shift = (by: number) => () =>
  (terms.said.boons = Math.max(-LIMITS.dice, Math.min(LIMITS.dice, terms.said.boons + by)))

useActions(() => [
  { id: 'attack.boon', label: 'A boon on this attack', group: 'Damage', keys: sagaKeys('attack.boon'), run: shift(1) },
  { id: 'attack.bane', label: 'A bane on this attack', group: 'Damage', keys: sagaKeys('attack.bane'), run: shift(-1) },
  {
    id: 'attack.pointBlank',
    label: 'Point-blank',
    group: 'Damage',
    keys: sagaKeys('attack.pointBlank'),
    overrides: true,
    checked: terms.said.pointBlank,
    run: () => (terms.said.pointBlank = !terms.said.pointBlank),
  },
  {
    id: 'attack.single',
    label: 'Single shot',
    group: 'Damage',
    keys: sagaKeys('attack.single'),
    overrides: true,
    disabled: !weapon.auto,
    checked: terms.said.single,
    run: () => (terms.said.single = !terms.said.single),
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
      <input v-model="terms.said.pointBlank" type="checkbox" />Point-blank<ShortcutKey
        :keys="sagaKeys('attack.pointBlank')"
      />
    </label>
    <label
      v-if="weapon.auto"
      class="tick small"
      :data-explain="`One shot without Auto, in place of ${shotsUsed(weapon)}.`"
    >
      <input v-model="terms.said.single" type="checkbox" />Single shot<ShortcutKey :keys="sagaKeys('attack.single')" />
    </label>
    <label v-if="range" class="tick small" :data-explain="`${range}, in yards.`">
      <input v-model="terms.said.target" type="checkbox" value="beyondRange" /><PhraseText of="Beyond range ⊖" />
    </label>
    <!-- A click leaves the focus where it was, so that Enter still makes the attack. -->
    <AppMenu label="The target’s cover and size" :items="targetChoices">
      <button class="btn ghost compact" data-explain="Cover and size, for this attack alone." @mousedown.prevent>
        Target<ChevronDown />
      </button>
    </AppMenu>
    <span class="line attack-boons"
      ><ShortcutKey :keys="sagaKeys('attack.bane')" /><BoonStepper v-model="terms.said.boons" /><ShortcutKey
        :keys="sagaKeys('attack.boon')"
    /></span>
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
