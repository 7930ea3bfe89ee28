<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { effectWords } from '@shared/engine/actions/words'
import { capitalised } from '@shared/engine/text/phrase'
import { CONDITION_RULES } from '@shared/rules/saga-machine/conditions/condition-rules'
import { DEATH } from '@shared/rules/saga-machine/conditions/conditions'
import { isLeftByWound, type Effect } from '@shared/rules/saga-machine/conditions/effects'
import { timeLeft } from '@shared/rules/saga-machine/deck/card-words'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES, DAMAGE_TYPES } from '@shared/rules/saga-machine/names'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import type { Condition } from '@shared/rules/saga-machine/sheet/state'
import { changedIn } from '../../campaign/state-edits'
import ConditionsPanel from '../../encounter/inspector/ConditionsPanel.vue'
import SeenToggle from '../../players/SeenToggle.vue'
import AppMenu from '../../ui/AppMenu.vue'
import EditableValue from '../../ui/EditableValue.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { editState } from '../records'
import { CONDITION_ICONS, effectIcon, explainCondition, subjectOf, timeBrief } from './chips'

const { character } = defineProps<{ character: SagaCharacter }>()

const own = computed(() => character.state.effects.filter((effect) => !isLeftByWound(effect)))

const isSame = (a: Condition, b: Condition) => a.kind === b.kind && a.subject === b.subject && a.type === b.type
const change = (condition: Condition, to: Partial<Condition>) =>
  editState(character.id, CONDITION_RULES[condition.kind].name, ({ conditions }) => ({
    conditions: conditions.map((other) => (isSame(other, condition) ? { ...other, ...to } : other)),
  }))

const changeOwn = ({ id, title }: Effect, to: Partial<Effect> | null) =>
  editState(character.id, title, ({ effects }) => ({
    effects: changedIn(effects, id, to),
  }))

const bleedingTypes = (condition: Condition) =>
  DAMAGE_TYPES.map((type) => ({
    label: capitalised(DAMAGE_NAMES[type]),
    checked: type === condition.type,
    run: () => change(condition, { type }),
  }))
</script>

<template>
  <ConditionsPanel :who="character.id">
    <div v-for="(condition, i) in character.state.conditions" :key="i" class="line condition-line">
      <component :is="CONDITION_ICONS[condition.kind]" />
      <span :data-explain="explainCondition(condition.kind)">{{ CONDITION_RULES[condition.kind].name }}</span>
      <AppMenu v-if="condition.kind === 'bleeding'" label="Type" :items="() => bleedingTypes(condition)">
        <button class="small quiet">{{ DAMAGE_NAMES[condition.type] }}</button>
      </AppMenu>
      <EditableValue
        v-else-if="CONDITION_RULES[condition.kind].hasSubject"
        class="small quiet clipped"
        :value="condition.subject"
        label="Subject"
        @text="change(condition, { subject: $event })"
      >
        {{ condition.subject || 'of what?' }}
      </EditableValue>
      <span v-else-if="condition.subject" class="small quiet clipped">{{ subjectOf(character, condition) }}</span>
      <NumberStepper
        class="push"
        :label="CONDITION_RULES[condition.kind].name"
        :most="condition.kind === 'dying' ? DEATH : undefined"
        :model-value="condition.count"
        @update:model-value="change(condition, { count: $event })"
      />
    </div>
    <div
      v-for="effect in own"
      :key="effect.id"
      class="line condition-line"
      :data-explain="effectWords(sagaMachine.actions, effect).map(capitalised).join('\n') || undefined"
    >
      <component :is="effectIcon(effect)" />
      <EditableValue
        class="clipped"
        dir="auto"
        :value="effect.title"
        label="Condition’s name"
        @text="changeOwn(effect, { title: $event })"
      />
      <EditableValue
        v-if="effect.until === 'turn'"
        class="push small quiet"
        :value="effect.turns"
        label="Turns left"
        :least="1"
        @number="changeOwn(effect, { turns: $event })"
      >
        {{ timeLeft(effect) }}
      </EditableValue>
      <span v-else class="push small quiet">{{ timeBrief(effect) }}</span>
      <SeenToggle :title="effect.title" :seen="effect.seen" @change="changeOwn(effect, { seen: $event })" />
      <button class="btn ghost icon compact" :aria-label="`Remove ${effect.title}`" @click="changeOwn(effect, null)">
        <X />
      </button>
    </div>
  </ConditionsPanel>
</template>

<style scoped>
.condition-line {
  height: 27px;
  white-space: nowrap;
  > svg.lucide {
    width: 14px;
    height: 14px;
    color: var(--text-3);
  }
  > button {
    min-height: 24px;
  }
}
</style>
