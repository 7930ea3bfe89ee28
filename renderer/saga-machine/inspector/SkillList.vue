<script setup lang="ts">
import { notationOf } from '@shared/rules/saga-machine/dice/notation'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import type { Skill } from '@shared/rules/saga-machine/sheet/sheet'
import { useTestPanel } from '../dice/test-panel'
import { useShortList } from './short-list'

const { character } = defineProps<{ character: SagaCharacter }>()
const panel = useTestPanel()

/** Past this many, the lowest wait behind a count, so that what follows stays in view. */
const MOST_SHOWN = 9
const { shown, waiting, showAll } = useShortList(
  () => character.id,
  () => character.sheet.skills.filter(({ rank }) => rank).sort((a, b) => b.rank - a.rank),
  MOST_SHOWN,
  'first',
)

const testOf = ({ stat, name, specialisation }: Skill) => notationOf({ stat, skill: name, specialisation, tn: 10 })
</script>

<template>
  <section v-if="shown.length" class="panel skill-list" aria-label="Skills">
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
    <button v-if="waiting" class="chip quiet" @click="showAll">{{ waiting }} more</button>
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
