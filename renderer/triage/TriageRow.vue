<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { plain } from '@shared/engine/text/phrase'
import type { Treatment } from '@shared/engine/treatment'
import { sendRequest } from '../campaign/writes'
import PhraseText from '../ui/PhraseText'
import { medicWords } from './medic-words'

/** `toldAbove` is a reason to wait that the whole list has already been given. */
const { treatment, toldAbove } = defineProps<{ treatment: Treatment; patient: string; toldAbove: string | null }>()
const reason = computed(() => (treatment.blocked === toldAbove ? null : treatment.blocked))

/** What lifts a block takes the place of the treatment until it is done. */
const step = computed(() => treatment.remedy ?? treatment)
const chosen = ref<Id | null>(null)
const option = computed(() => step.value.options.find(({ medic }) => medic === chosen.value) ?? step.value.options[0])
const medic = computed({ get: () => option.value?.medic ?? null, set: (id) => (chosen.value = id) })
</script>

<template>
  <li class="triage-row">
    <div>
      <PhraseText :of="treatment.need" />
      <p class="small" :class="treatment.warning && !reason ? 'problem' : 'quiet'">
        {{ reason ?? treatment.warning ?? treatment.terms }}
      </p>
    </div>
    <select
      v-if="step.options.length > 1"
      v-model="medic"
      class="input"
      :aria-label="`Medic for ${patient}’s ${plain(treatment.need)}`"
    >
      <option v-for="each in step.options" :key="each.medic ?? 0" :value="each.medic">
        {{ medicWords(each) }}
      </option>
    </select>
    <span v-else class="soft clipped triage-odds">{{ option && medicWords(option) }}</span>
    <button
      class="btn"
      :disabled="treatment.blocked !== null && !treatment.remedy"
      @click="option && sendRequest(option.request)"
    >
      {{ step.action }}
    </button>
  </li>
</template>

<style scoped>
.triage-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 160px 140px;
  align-items: center;
  gap: var(--sp-2);
  min-height: 44px;
  padding-block: 4px;
  overflow-wrap: anywhere;
  text-wrap: pretty;
}
.triage-odds {
  padding-left: 13px;
}
</style>
