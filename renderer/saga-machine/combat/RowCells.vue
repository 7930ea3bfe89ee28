<script setup lang="ts">
import { computed } from 'vue'
import { isVehicle } from '@shared/engine/bodies'
import { dropsAtHealth } from '@shared/rules/saga-machine/bodies/vehicles'
import { apCap, fullAp } from '@shared/rules/saga-machine/combat/ap'
import { spendAp } from '@shared/rules/saga-machine/combat/round-commands'
import { DEATH } from '@shared/rules/saga-machine/conditions/conditions'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import {
  armorLeft,
  countOf,
  defense,
  health,
  isDown,
  willpower,
  woundTotal,
} from '@shared/rules/saga-machine/sheet/scores'
import { send } from '../../campaign/writes'
import ApPips from '../../encounter/tracker/ApPips.vue'
import ConditionChips from '../../encounter/tracker/ConditionChips.vue'
import SkullMarks from '../../encounter/tracker/SkullMarks.vue'
import EditableValue from '../../ui/EditableValue.vue'
import GlyphMark from '../../ui/GlyphMark.vue'
import { editArmor, editDefenseTn, editState, useSaga } from '../records'
import { chipsOf } from '../conditions/chips'
import { explainArmor, explainHealth, explainTn } from './explanations'
import WoundBar from './WoundBar.vue'

const { character, after } = defineProps<{
  character: SagaCharacter
  after?: SagaCharacter
  fighting: boolean
  tabindex: number
}>()
const records = useSaga()

const TNS = [
  { tn: 'defense', label: 'Defense TN', score: defense },
  { tn: 'willpower', label: 'Willpower TN', score: willpower },
] as const

const full = computed(() => fullAp(character, records.campaign.settings))
const chips = computed(() => chipsOf(character))
const total = computed(() => woundTotal(character))
const coming = computed(() => woundTotal(after ?? character))
</script>

<template>
  <div role="gridcell">
    <ApPips
      v-if="fighting"
      :tabindex
      :name="character.name"
      :ap="character.state.ap"
      :full
      :cap="apCap(character)"
      @spend="send(spendAp, { who: character.id, ap: $event })"
      @set="(ap) => editState(character.id, 'AP', () => ({ ap }))"
    />
  </div>
  <div
    v-for="{ tn, label, score } in TNS"
    :key="tn"
    class="figure"
    role="gridcell"
    :data-explain="explainTn(character, tn)"
  >
    <template v-if="isDown(character)">–</template>
    <EditableValue
      v-else-if="character.state.defenseRoll"
      class="centred"
      :tabindex
      :label
      :value="character.state.defenseRoll[tn]"
      @number="editDefenseTn(character.id, tn, $event)"
    />
    <span v-else class="small quiet">{{ isVehicle(character) ? '' : '+' }}{{ score(character) }}</span>
  </div>
  <div class="saga-armor" role="gridcell" :data-explain="explainArmor(character)">
    <EditableValue
      class="armor-left"
      :tabindex
      label="Armor"
      :value="armorLeft(character)"
      @number="editArmor(character, 'armor', $event)"
    >
      <b>{{ armorLeft(character) }}</b><small>/{{ character.sheet.armor.armor }}</small>
    </EditableValue>
  </div>
  <div role="gridcell"><WoundBar :character :after /></div>
  <div
    class="saga-total total"
    :class="{ over: coming > total || (total >= health(character) && !isDown(character)) }"
    role="gridcell"
    :data-explain="`Wound Total ${total}\n${explainHealth(character)}`"
  >
    <small v-if="coming > total" class="roomy">{{ total }}<GlyphMark glyph="→" /></small>{{ coming
    }}<small>/{{ health(character) }}</small>
  </div>
  <div class="saga-dying" role="gridcell">
    <SkullMarks v-if="!dropsAtHealth(character)" :count="countOf(after ?? character, 'dying')" :of="DEATH" />
    <span v-else class="small quiet">{{ isVehicle(character) ? 'Vehicle' : 'Minion' }}</span>
  </div>
  <ConditionChips :who="character.id" :name="character.name" :chips :tabindex />
</template>

<style scoped>
.armor-left.editable {
  display: flex;
  align-items: center;
  min-height: 24px;
  color: var(--armor);
  font-size: var(--fs-md);
  &::before {
    content: '';
    width: 14px;
    height: 14px;
    margin-right: 4px;
    background: currentColor;
    mask: url('./shield.svg') center / contain no-repeat;
  }
  small {
    font-size: var(--fs-xs);
    color: var(--text-3);
  }
  .out & {
    color: var(--text-3);
  }
}
.saga-dying .skull-marks {
  display: flex;
}
</style>
