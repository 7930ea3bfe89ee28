<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { notationOf } from '@shared/rules/saga-machine/dice/notation'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import type { Skill } from '@shared/rules/saga-machine/sheet/sheet'
import { useTestPanel } from '../dice/test-panel'

const { character } = defineProps<{ character: SagaCharacter }>()
const panel = useTestPanel()

/** Past this many, the lowest wait behind a count, so that what follows stays in view. */
const MOST_SHOWN = 9
const showingAll = ref(false)
watch(
  () => character.id,
  () => (showingAll.value = false),
)

const skills = computed(() => character.sheet.skills.filter(({ rank }) => rank).sort((a, b) => b.rank - a.rank))
const shown = computed(() =>
  showingAll.value || skills.value.length <= MOST_SHOWN ? skills.value : skills.value.slice(0, MOST_SHOWN - 1),
)

const testOf = ({ stat, name, specialisation }: Skill) => notationOf({ stat, skill: name, specialisation, tn: 10 })
</script>

<template>
  <section v-if="skills.length" class="panel skill-list" aria-label="Skills">
    <button
      v-for="(skill, i) in shown"
      :key="i"
      class="chip"
      aria-haspopup="dialog"
      :data-explain="`Set up ${testOf(skill)}`"
      @click="panel.$patch({ typed: testOf(skill), open: true })"
    >
      <bdi class="clipped"
        >{{ skill.name }} <i v-if="skill.specialisation">{{ skill.specialisation }}</i></bdi
      >
      <b>{{ skill.rank }}</b>
    </button>
    <button v-if="shown.length < skills.length" class="chip quiet" @click="showingAll = true">
      {{ skills.length - shown.length }} more
    </button>
  </section>
</template>

<style scoped>
.skill-list {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  .chip {
    height: 24px;
    font-weight: var(--fw-regular);
    background: none;
    &:hover {
      background: var(--surface-3);
    }
  }
}
</style>
