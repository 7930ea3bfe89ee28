<script setup lang="ts">
import { Droplet, EyeClosed, Skull } from '@lucide/vue'
import { computed } from 'vue'
import { bleedings, canBeSurprised, conditionOf, isDown } from '@shared/rules/lucky-stars/conditions/standing'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { explainCondition } from '../conditions/chips'
import { holdingOn } from './explanations'

const { character } = defineProps<{ character: StarsCharacter; fighting: boolean }>()

/** A row has no room for more. */
const LINES = 2

const marks = computed(() => {
  if (isDown(character)) return []
  const dying = conditionOf(character, 'dying')
  const bleeding = bleedings(character)
  const pressed = bleeding.filter((one) => one.pressed).length
  const die = `${bleeding.length > 1 ? `${bleeding.length}×` : ''}d${character.state.bloodDie}`
  return [
    dying && {
      icon: Skull,
      text: `${dying.target} Δ`,
      label: `Dying, target ${dying.target}`,
      explain: `${holdingOn(character).words}\n${explainCondition('dying')}`,
      held: false,
    },
    bleeding.length > 0 && {
      icon: Droplet,
      text: die,
      label: `Bleeding, blood die ${die}${pressed ? `, pressure on ${pressed}` : ''}`,
      explain: explainCondition('bleeding'),
      held: pressed === bleeding.length,
    },
  ].flatMap((mark) => mark || [])
})
</script>

<template>
  <div class="danger-marks stars-danger" role="gridcell">
    <b
      v-for="{ icon, text, label, explain, held } in marks"
      :key="label"
      class="line"
      :class="held ? 'tone-heal' : 'tone-wound'"
      role="img"
      :aria-label="label"
      :data-explain="`${label}\n${explain}`"
    >
      <component :is="icon" />{{ text }}
    </b>
    <span
      v-if="fighting && marks.length < LINES && !isDown(character) && canBeSurprised(character)"
      class="line quiet surprise"
      :class="{ brief: marks.length }"
      data-explain="Can be surprised, and would then defend with the dice alone."
    >
      <EyeClosed /><span :class="{ unseen: marks.length }">Can be surprised</span>
    </span>
  </div>
</template>

<style scoped>
.danger-marks {
  display: grid;
  gap: 2px;
  font-size: var(--fs-xs);
  .line {
    gap: 3px;
  }
  svg.lucide {
    width: 14px;
    height: 14px;
  }
}
.surprise {
  line-height: 13px;
  white-space: normal;
  @container tracker (max-width: 880px) {
    &:not(.brief) > svg {
      display: none;
    }
  }
}
</style>
