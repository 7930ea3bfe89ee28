<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../campaign/store'
import { useGameView } from '../games'
import ReviewDialog from '../journal/ReviewDialog.vue'

const { records } = useCampaign()
const view = useGameView()
const decision = computed(() => records.question?.asks.find((ask) => ask.kind === 'decision'))
</script>

<template>
  <ReviewDialog v-if="records.question?.review" :question="records.question" />
  <component
    :is="view.decisions[decision.type]"
    v-else-if="decision"
    :key="decision.key"
    :ask="decision"
    :question="records.question"
  />
</template>
