<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { ToolbarButton, ToolbarRoot } from 'reka-ui'
import { computed } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import { compareText } from '@shared/engine/text/typed-text'
import { aptitudeWords, DIFFICULTIES, type Notation } from '@shared/rules/saga-machine/dice/notation'
import type { Aptitude } from '@shared/rules/saga-machine/dice/notation-names'
import { SKILLS, STAT_NAMES, STATS } from '@shared/rules/saga-machine/names'
import type { Skill } from '@shared/rules/saga-machine/sheet/sheet'
import AppMenu from '../../ui/AppMenu.vue'
import BoonStepper from './BoonStepper.vue'

/** The same test by clicks. `skills` are those of everyone at the table. */
const { test, skills } = defineProps<{ test: Notation; skills: Skill[] }>()
const emit = defineEmits<{ change: [Partial<Notation>] }>()

const named = (skill: string | null, stat: Aptitude['stat']): Aptitude => ({
  stat,
  skill,
  specialisation: '',
  usual: skill !== null,
})

const aptitudes = computed(() =>
  [...new Map([...skills.map(({ name, stat }) => [name, stat] as const), ...SKILLS])]
    .sort(([a], [b]) => compareText(a, b))
    .map(([skill, stat]) => named(skill, stat)),
)

const skillMenu = () =>
  [named(null, test.stat), ...aptitudes.value].map((aptitude) => ({
    label: aptitude.skill ?? 'No skill',
    checked: aptitude.skill === test.skill,
    run: () => emit('change', { ...aptitude, panic: false }),
  }))

const versusWords = (versus: NonNullable<Notation['versus']>) =>
  typeof versus === 'string' ? `${capitalised(versus)} TN` : aptitudeWords(versus)

const versusMenu = () =>
  [...(['defense', 'willpower'] as const), ...aptitudes.value, ...STATS.map((stat) => named(null, stat))].map(
    (versus) => ({ label: versusWords(versus), run: () => emit('change', { versus }) }),
  )
</script>

<template>
  <div class="test-builder">
    <ToolbarRoot class="test-choices" aria-label="Stat">
      <ToolbarButton
        v-for="stat in STATS"
        :key="stat"
        class="btn"
        :aria-pressed="stat === test.stat"
        :data-explain="STAT_NAMES[stat]"
        @click="emit('change', { stat, usual: false, panic: false })"
      >
        {{ capitalised(stat) }}
      </ToolbarButton>
    </ToolbarRoot>
    <ToolbarRoot class="test-choices" aria-label="Difficulty">
      <ToolbarButton
        v-for="[name, tn] in DIFFICULTIES"
        :key="tn"
        class="btn"
        :aria-pressed="!test.versus && tn === test.tn"
        @click="emit('change', { tn, versus: null })"
      >
        <span class="small soft">{{ name }}</span> {{ tn }}
      </ToolbarButton>
    </ToolbarRoot>
    <div class="line test-kinds">
      <AppMenu label="Skill" :items="skillMenu">
        <button type="button" class="btn compact" :aria-label="`Skill: ${test.skill ?? 'none'}`">
          <span class="clipped">{{ test.skill ?? 'Skill' }}</span><ChevronDown />
        </button>
      </AppMenu>
      <AppMenu label="Opposed by" :items="versusMenu">
        <button type="button" class="btn compact">
          <span class="clipped">{{ test.versus ? `Opposed by ${versusWords(test.versus)}` : 'Opposed' }}</span>
          <ChevronDown />
        </button>
      </AppMenu>
      <button
        type="button"
        class="btn compact"
        :aria-pressed="test.extended !== null"
        @click="emit('change', { extended: test.extended ? null : { tally: 10, interval: '1 round' } })"
      >
        Extended
      </button>
      <button
        type="button"
        class="btn compact"
        :aria-pressed="test.panic"
        @click="emit('change', { ...named(null, 'det'), panic: !test.panic })"
      >
        Panic
      </button>
      <BoonStepper class="push" :model-value="test.boons" @update:model-value="emit('change', { boons: $event })" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.test-builder {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--sp-1);
}
.test-choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(88px, 1fr));
  gap: var(--sp-1);
  .btn {
    height: 30px;
    padding: 0;
    gap: 5px;
  }
}
.line.test-kinds {
  flex-wrap: wrap;
  gap: var(--sp-1);
  margin-top: var(--sp-1);
  .btn {
    max-width: 220px;
  }
}
</style>
