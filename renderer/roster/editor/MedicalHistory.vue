<script setup lang="ts">
import { computed, ref } from 'vue'
import { readMedicalHistory } from '@shared/api/calls/roster'
import { dayPassed } from '@shared/downtime/outcomes'
import { dateText, timeOfDay } from '@shared/engine/clock'
import type { JournalLine } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import type { Id } from '@shared/engine/records'
import { useLiveAnswer } from '../../campaign/live-answer'
import { useCampaign } from '../../campaign/store'
import LineSections from '../LineSections.vue'

const PAGE = 100

const { who } = defineProps<{ who: Id }>()
const store = useCampaign()
const count = ref(PAGE)
const { answer } = useLiveAnswer(readMedicalHistory, () => ({ who, count: count.value }))

/** A day's report is of the whole party. */
function ownPart(line: JournalLine): JournalLine {
  if (!isOutcome(dayPassed, line)) return line
  const words = line.data.entries.flatMap((entry) => (entry.who === who ? entry.words : []))
  return { ...line, text: [`By the next day: ${words.join(', ')}`] }
}
const history = computed(() => answer.value && { ...answer.value, lines: answer.value.lines.map(ownPart) })
</script>

<template>
  <LineSections
    v-if="history?.lines.length"
    :some="history"
    :heading="({ minute }) => dateText(minute, store.campaign.firstDate)"
    :margin="({ minute }) => timeOfDay(minute)"
    @more="count += PAGE"
  />
  <div v-else-if="answer" class="empty-state">
    <h2 class="serif">Not a scratch</h2>
    <p>Injuries taken in play, and each treatment, will be listed here, newest first.</p>
  </div>
</template>
