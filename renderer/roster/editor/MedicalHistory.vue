<script setup lang="ts">
import { ref } from 'vue'
import { readMedicalHistory } from '@shared/api/calls/roster'
import { dateText, timeOfDay } from '@shared/engine/clock'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../../campaign/store'
import LineSections from '../LineSections.vue'
import { useLiveAnswer } from '../../campaign/live-answer'

const PAGE = 100

const { who } = defineProps<{ who: Id }>()
const store = useCampaign()
const count = ref(PAGE)
const { answer } = useLiveAnswer(readMedicalHistory, () => ({ who, count: count.value }))
</script>

<template>
  <LineSections
    v-if="answer?.lines.length"
    :some="answer"
    :heading="({ minute }) => dateText(minute, store.campaign.firstDate)"
    :margin="({ minute }) => timeOfDay(minute)"
    @more="count += PAGE"
  />
  <div v-else-if="answer" class="empty-state">
    <h2 class="serif">Not a scratch</h2>
    <p>Injuries taken in play, and each treatment, will be listed here, newest first.</p>
  </div>
</template>
