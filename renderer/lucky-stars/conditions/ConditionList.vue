<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { endEffect } from '@shared/api/commands/actions'
import { conditionsOf } from '@shared/rules/lucky-stars/conditions/afflictions'
import { stressTerms } from '@shared/rules/lucky-stars/conditions/stress'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import type { Effect } from '@shared/rules/lucky-stars/sheet/state'
import { changedIn } from '../../campaign/state-edits'
import { send } from '../../campaign/writes'
import ConditionsPanel from '../../encounter/inspector/ConditionsPanel.vue'
import SeenToggle from '../../players/SeenToggle.vue'
import EditableValue from '../../ui/EditableValue.vue'
import { editState } from '../records'
import { effectIcon, effectTime, explainEffect, marked } from './chips'
import ConditionLine from './ConditionLine.vue'
import RoundsLeft from './RoundsLeft.vue'

const { character } = defineProps<{ character: StarsCharacter }>()

const stress = computed(() => stressTerms(character).map(({ source, value }) => `${source} ${value}`))

const change = ({ id, title }: Effect, to: Partial<Effect>) =>
  editState(character.id, title, ({ effects }) => ({ effects: changedIn(effects, id, to) }))
</script>

<template>
  <ConditionsPanel :who="character.id">
    <ConditionLine v-for="kind in conditionsOf(character)" :key="kind" :character :kind />
    <div
      v-for="effect in character.state.effects"
      :key="effect.id"
      class="line stars-line"
      :data-explain="explainEffect(effect) || undefined"
    >
      <component :is="effectIcon(effect)" />
      <EditableValue
        class="clipped"
        dir="auto"
        :value="effect.title"
        label="Condition’s name"
        @text="change(effect, { title: $event })"
      >
        {{ marked(effect.title, effect.exposes) }}
      </EditableValue>
      <EditableValue
        v-if="effect.shield"
        class="small tone-armor"
        :value="effect.shield.points"
        :least="1"
        label="Shield’s points"
        @number="change(effect, { shield: { ...effect.shield, points: $event } })"
      />
      <RoundsLeft
        :timer="effect.timer"
        :name="effect.title"
        :otherwise="effectTime(effect) || undefined"
        @change="change(effect, { timer: $event })"
      />
      <SeenToggle :title="effect.title" :seen="effect.seen" @change="change(effect, { seen: $event })" />
      <button
        class="btn ghost icon compact"
        :aria-label="`Remove ${effect.title}`"
        @click="send(endEffect, { who: [character.id], title: effect.title })"
      >
        <X />
      </button>
    </div>
    <p v-if="stress.length" class="small quiet"><b class="tone-fatigue">Stress:</b> {{ stress.join(', ') }}</p>
  </ConditionsPanel>
</template>
