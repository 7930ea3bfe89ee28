<script setup lang="ts">
import { computed, ref } from 'vue'
import { roundBegan } from '@shared/engine/fight/turns'
import type { Fight } from '@shared/fight-forecast/fight'
import type { FightForecast } from '@shared/fight-forecast/figures'
import { storyWords } from '@shared/fight-forecast/words'
import JournalEntry from '../journal/JournalEntry.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { useWorkerAnswer } from './ask-worker'

/** The runs are picked only once the forecast is `settled`, so that a journal never changes while it is read. */
const { fight, forecast, settled } = defineProps<{ fight: Fight; forecast: FightForecast; settled: boolean }>()
const emit = defineEmits<{ close: [] }>()

const CHOICES = [
  ['typical', 'A typical run', 'Half of the runs go better, and half worse.'],
  ['bad', 'A bad one', 'Only one run in twenty goes worse.'],
] as const
const which = ref<keyof FightForecast['examples']>('typical')
const { answer, problem, stale } = useWorkerAnswer('story', () =>
  settled ? { fight, seed: forecast.examples[which.value] } : null,
)
const story = computed(() => (stale.value ? null : answer.value))
</script>

<template>
  <AppDialog title="Watch one" :width="720" @close="emit('close')">
    <template #subtitle>
      <p class="soft" role="status">{{ story ? storyWords(story, forecast.party) : (problem ?? 'Playing…') }}</p>
    </template>
    <template #aside><ChoiceSwitch v-model="which" :choices="CHOICES" aria-label="Which run" /></template>
    <ol :key="which" class="story" tabindex="0" aria-label="The run’s journal">
      <li v-for="(line, i) in story?.lines" :key="i" :class="{ label: line.type === roundBegan.type }">
        <JournalEntry :line />
      </li>
    </ol>
  </AppDialog>
</template>

<style scoped>
.story {
  height: min(560px, 100vh - 170px);
  overflow: hidden auto;
  > li {
    padding: 3px var(--sp-2) 3px 0;
    overflow-wrap: anywhere;
  }
  > .label {
    margin: var(--sp-3) 0 var(--sp-1);
    border-bottom: 1px solid var(--line);
  }
}
</style>
