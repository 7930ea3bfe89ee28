<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { groupWords, type PreparedGroup } from '@shared/engine/records/prepared-encounter'
import { percent } from '@shared/engine/text/phrase'
import type { Fight } from '@shared/fight-forecast/fight'
import { useWorkerAnswer } from './ask-worker'

/** With `fixed`, the line-up cannot be changed from here. */
const { fight, lines } = defineProps<{ fight: Fight; lines: PreparedGroup[]; fixed?: boolean }>()
const emit = defineEmits<{ use: [line: Id, count: number] }>()

const RISKS = [0.01, 0.05, 0.1, 0.25, 0.5]
const risk = ref(0.05)
const picked = ref<Id | null>(null)
const line = computed(() => lines.find(({ id }) => id === picked.value) ?? lines.at(-1))
const lineId = computed({ get: () => line.value?.id ?? null, set: (id) => (picked.value = id) })
const nameOf = (group: PreparedGroup) => groupWords({ ...group, count: 1 })

// The line's own count is no part of the question, so using the answer does not ask it again.
const { answer, problem, done } = useWorkerAnswer('howMany', () => {
  const groups = fight.groups.map((group) => (group.id === lineId.value ? { ...group, count: 1 } : group))
  return lineId.value === null ? null : { fight: { ...fight, groups }, line: lineId.value, risk: risk.value }
})
</script>

<template>
  <div class="forecast-well" role="group" aria-label="How many?">
    <label v-if="lines.length > 1" class="forecast-choice">
      Of
      <select v-model="lineId" class="input">
        <option v-for="group in lines" :key="group.id" :value="group.id">{{ nameOf(group) }}</option>
      </select>
    </label>
    <label class="forecast-choice">
      Any death
      <select v-model="risk" class="input">
        <option v-for="each in RISKS" :key="each" :value="each">At most {{ percent(each) }}</option>
      </select>
    </label>
    <div v-if="line" class="line how-many" role="status">
      <span v-if="!done" class="quiet">Trying numbers…</span>
      <span v-else-if="!answer" class="soft">{{ problem }}</span>
      <span v-else-if="!answer.most"
        >Even one <bdi>{{ nameOf(line) }}</bdi> is too many.</span
      >
      <template v-else>
        <b class="serif clipped"
          ><bdi>{{ nameOf(line) }}</bdi> × {{ answer.most }}</b
        >
        <span v-if="answer.orMore" class="soft">or more</span>
        <button
          v-if="!fixed"
          class="btn compact push"
          :disabled="line.count === answer.most"
          @click="emit('use', line.id, answer.most)"
        >
          Use {{ answer.most }}
        </button>
      </template>
    </div>
  </div>
</template>

<style src="./choices.css"></style>

<style scoped>
.how-many {
  min-height: 26px;
  > b {
    font-size: var(--fs-lg);
  }
}
</style>
