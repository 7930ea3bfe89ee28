<script setup lang="ts">
import { RotateCcw, Shield } from '@lucide/vue'
import { computed } from 'vue'
import { isMechanical } from '@shared/engine/bodies'
import { LIMITS } from '@shared/engine/records/limits'
import { reopeningWarning } from '@shared/rules/lucky-stars/combat/ap'
import { resetDef } from '@shared/rules/lucky-stars/combat/damage-commands'
import { spendAp } from '@shared/rules/lucky-stars/combat/round-commands'
import { isDown } from '@shared/rules/lucky-stars/conditions/standing'
import { stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import { figure } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { fullAp, maxDef, maxVit, score, stressThreshold } from '@shared/rules/lucky-stars/sheet/scores'
import { withKey } from '../../actions/keys'
import { send } from '../../campaign/writes'
import ApPips from '../../encounter/tracker/ApPips.vue'
import ConditionChips from '../../encounter/tracker/ConditionChips.vue'
import EditableValue from '../../ui/EditableValue.vue'
import { editAp, editCurrent, editState, editStress } from '../records'
import { chipsOf } from '../conditions/chips'
import { starsKeys } from '../keys'
import DangerMarks from './DangerMarks.vue'
import { explainScore, explainStress } from './explanations'
import VitBar from './VitBar.vue'
import WoundMarks from './WoundMarks.vue'

const { character, after, fighting } = defineProps<{
  character: StarsCharacter
  after?: StarsCharacter
  fighting: boolean
  tabindex: number
}>()

const chips = computed(() => chipsOf(character, fighting))
const coming = computed(() => after ?? character)
const fullDef = computed(() => maxDef(coming.value))
const stress = computed(() => stressTotal(character))
const threshold = computed(() => stressThreshold(character))
const worn = computed(() => !isDown(character) && character.state.def < maxDef(character))
</script>

<template>
  <div class="figure stars-init" role="gridcell" :data-explain="explainScore(character, 'initiative')">
    <EditableValue
      v-if="character.state.initiative !== null"
      class="centred"
      :tabindex
      label="Initiative"
      :least="-LIMITS.score"
      :value="character.state.initiative"
      @number="(initiative) => editState(character.id, 'initiative', () => ({ initiative }))"
    />
    <span v-else class="small quiet">{{ figure(score(character, 'initiative')) }}</span>
  </div>
  <div class="stars-ap" :class="{ risky: reopeningWarning(character, 1) }" role="gridcell">
    <ApPips
      v-if="fighting"
      :tabindex
      :name="character.name"
      :ap="character.state.ap"
      :full="score({ sheet: character.sheet }, 'ap')"
      :cap="fullAp(character)"
      @spend="send(spendAp, { who: character.id, ap: $event })"
      @set="editAp(character.id, $event)"
    />
  </div>
  <div class="stars-def" role="gridcell">
    <EditableValue
      :tabindex
      label="DEF"
      :least="1"
      :most="maxDef(character)"
      :value="character.state.def"
      :data-explain="explainScore(character, 'def')"
      @number="editCurrent(character.id, 'def', $event)"
    >
      <Shield class="stars-roomy" /><b>{{ coming.state.def }}</b
      ><small>/{{ fullDef }}</small>
    </EditableValue>
    <button
      v-if="worn"
      class="btn ghost icon compact"
      :tabindex
      :aria-label="`Reset ${character.name}’s DEF`"
      :data-explain="withKey('Reset DEF', starsKeys('def.reset'))"
      @click.stop="send(resetDef, { who: [character.id] })"
    >
      <RotateCcw />
    </button>
  </div>
  <div class="stars-vit" role="gridcell" :data-explain="explainScore(character, 'vit')">
    <VitBar :character :after />
    <EditableValue
      class="total"
      :class="{ over: coming.state.vit < character.state.vit || (!character.state.vit && !isDown(character)) }"
      :tabindex
      label="VIT"
      :most="maxVit(character)"
      :value="character.state.vit"
      @number="editCurrent(character.id, 'vit', $event)"
    >
      {{ coming.state.vit }}<small>/{{ maxVit(character) }}</small>
    </EditableValue>
  </div>
  <div class="centred stars-stress" role="gridcell" :data-explain="explainStress(character)">
    <EditableValue
      v-if="!isMechanical(character.sheet.body)"
      class="total"
      :class="{ 'tone-fatigue': stress >= threshold, quiet: !stress }"
      :tabindex
      label="Stress"
      :value="stress"
      @number="editStress(character.id, $event)"
    >
      {{ stress }}<small>/{{ threshold }}</small>
    </EditableValue>
  </div>
  <WoundMarks :wounds="coming.state.wounds" :had="character.state.wounds.length" />
  <DangerMarks :character="coming" :fighting />
  <ConditionChips :who="character.id" :name="character.name" :chips :tabindex />
</template>

<style scoped>
.stars-ap.risky :deep(.on)::before {
  background: var(--wound);
}
.stars-def {
  display: flex;
  align-items: center;
  .editable {
    display: flex;
    align-items: center;
    min-width: 24px;
    min-height: 24px;
    color: var(--armor);
    font-size: var(--fs-md);
    svg {
      margin-right: 4px;
    }
  }
  svg.lucide {
    width: 14px;
    height: 14px;
  }
  small {
    font-size: var(--fs-xs);
    color: var(--text-3);
  }
  .out & .editable {
    color: var(--text-3);
  }
}
.stars-vit {
  display: flex;
  align-items: center;
  gap: var(--sp-1);
  .vit-bar {
    flex: 1;
  }
}
:is(.stars-vit, .stars-stress) .editable {
  min-width: 34px;
  min-height: 24px;
  text-align: center;
}
.stars-stress .total {
  font-size: var(--fs-md);
}
</style>
