<script setup lang="ts">
import { computed } from 'vue'
import type { NightDue } from '@shared/downtime/night'
import { clockText, nightsIn } from '@shared/engine/clock'
import type { DecisionAsk, Question } from '@shared/engine/dice/question'
import { counted } from '@shared/engine/text/phrase'
import { useCampaign } from '../../campaign/store'
import { answer, cancelQuestion } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import RestChoice from './RestChoice.vue'

const { ask } = defineProps<{ ask: DecisionAsk<NightDue>; question: Question }>()
const store = useCampaign()

const until = computed(() => ask.detail.from + ask.detail.minutes)
const nights = computed(() => nightsIn(ask.detail.from, ask.detail.minutes))
</script>

<template>
  <AppDialog title="What kind of rest was it?" :width="500" sticky @close="cancelQuestion">
    <template #subtitle>
      <p class="soft">
        Going on to {{ clockText(until, store.campaign.firstDate) }} passes
        {{ nights > 1 ? counted(nights, 'night') : 'a night' }}.
      </p>
    </template>
    <RestChoice
      label="The night’s rest"
      :minutes="until - store.campaign.minute"
      @choose="answer({ [ask.key]: $event })"
    />
  </AppDialog>
</template>
