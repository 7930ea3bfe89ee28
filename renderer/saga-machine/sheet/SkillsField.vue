<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/engine/text/phrase'
import { SKILLS } from '@shared/rules/saga-machine/names'
import type { Skill } from '@shared/rules/saga-machine/sheet/sheet'
import { readSkills, skillsAsTyped } from '@shared/rules/saga-machine/sheet/typed-skills'
import TypedField from '../../roster/fields/TypedField.vue'

const { skills } = defineProps<{ skills: Skill[] }>()
const emit = defineEmits<{ change: [Skill[]] }>()

const text = computed(() => skillsAsTyped(skills))
// A slip of the finger makes a new skill, so those are pointed out.
const own = computed(() => skills.filter(({ name }) => !SKILLS.has(name)))
</script>

<template>
  <TypedField
    label="Skills"
    lines="list"
    placeholder="Such as: Melee 2, Survival 1, Academics (Biology) 1"
    :text
    :read="(typed) => emit('change', readSkills(typed))"
  >
    <ul v-if="own.length" class="read-back">
      <li
        v-for="({ name, stat }, i) in own"
        :key="i"
        class="chip"
        :data-explain="`Not one of the game’s skills. For another stat, type it as Dex/${name}.`"
      >
        <bdi class="clipped">{{ name }}</bdi>
        <i>your own skill, on {{ capitalised(stat) }}</i>
      </li>
    </ul>
  </TypedField>
</template>
