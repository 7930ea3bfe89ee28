<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { computed } from 'vue'
import { nightsRest } from '@shared/downtime/night'
import { lazyDialog } from '../actions/lazy-dialog'
import { useCampaign } from '../campaign/store'
import type { DecisionDialog } from '../game-view'
import { useGameView } from '../games'

const ReviewDialog = lazyDialog(() => import('../journal/ReviewDialog.vue'))
const NightDialog = lazyDialog(() => import('../downtime/clock/NightDialog.vue'))
const loadPanel = () => import('./RollPanel.vue')
const RollPanel = lazyDialog(loadPanel)

const { records } = useCampaign()
const dialogs: Record<string, DecisionDialog> = { ...useGameView().decisions, [nightsRest.type]: NightDialog }

// Loaded ahead, since it is wanted in the thick of a fight.
whenever(() => records.campaign?.dice.mode === 'players', loadPanel, { immediate: true })

/** Cards and decisions come one at a time, and then all the rolls at once. */
const single = computed(() => records.question?.asks.find((ask) => ask.kind !== 'roll'))
const rolls = computed(() => records.question?.asks.filter((ask) => ask.kind === 'roll') ?? [])
</script>

<template>
  <template v-if="records.question">
    <ReviewDialog v-if="records.question.review" :question="records.question" />
    <component
      :is="dialogs[single.kind === 'decision' ? single.type : 'card']"
      v-else-if="single"
      :key="single.key"
      :ask="single"
      :question="records.question"
    />
    <RollPanel v-else :asks="rolls" :question="records.question" />
  </template>
</template>
