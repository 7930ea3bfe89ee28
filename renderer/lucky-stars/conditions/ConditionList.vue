<script setup lang="ts">
import { Tag, X } from '@lucide/vue'
import { computed } from 'vue'
import { conditionsOf } from '@shared/rules/lucky-stars/conditions/afflictions'
import { stressTerms } from '@shared/rules/lucky-stars/conditions/stress'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import type { Effect } from '@shared/rules/lucky-stars/sheet/state'
import ConditionsPanel from '../../encounter/inspector/ConditionsPanel.vue'
import SeenToggle from '../../players/SeenToggle.vue'
import EditableValue from '../../ui/EditableValue.vue'
import { changedIn } from '../../campaign/state-edits'
import { editState } from '../records'
import { explainEffect, marked } from './chips'
import ConditionLine from './ConditionLine.vue'
import RoundsLeft from './RoundsLeft.vue'

const { character } = defineProps<{ character: StarsCharacter }>()

const stress = computed(() => stressTerms(character).map(({ source, value }) => `${source} ${value}`))

const change = ({ id, title }: Effect, to: Partial<Effect> | null) =>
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
      <Tag />
      <EditableValue
        class="clipped"
        dir="auto"
        :value="effect.title"
        label="Condition’s name"
        @text="change(effect, { title: $event })"
      >
        {{ marked(effect.title, effect.exposes) }}
      </EditableValue>
      <RoundsLeft :timer="effect.timer" :name="effect.title" @change="change(effect, { timer: $event })" />
      <SeenToggle :title="effect.title" :seen="effect.seen" @change="change(effect, { seen: $event })" />
      <button class="btn ghost icon compact" :aria-label="`Remove ${effect.title}`" @click="change(effect, null)">
        <X />
      </button>
    </div>
    <p v-if="stress.length" class="small quiet"><b class="tone-fatigue">Stress:</b> {{ stress.join(', ') }}</p>
  </ConditionsPanel>
</template>
