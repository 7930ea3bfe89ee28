<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/engine/text/phrase'
import { stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { maxVit } from '@shared/rules/lucky-stars/sheet/scores'

const { character } = defineProps<{ character: StarsCharacter }>()

const hurts = computed(() => {
  const { vit, wounds } = character.state
  const [lost, stress] = [maxVit(character) - vit, stressTotal(character)]
  return [
    lost > 0 && { text: `−${lost} VIT`, tone: 'tone-wound' },
    wounds.length > 0 && { text: counted(wounds.length, 'wound'), tone: 'tone-grave' },
    stress > 0 && { text: `Stress ${stress}`, tone: 'tone-fatigue' },
  ].filter((hurt) => hurt !== false)
})
</script>

<template>
  <ul class="line stars-hurts">
    <li v-for="{ text, tone } in hurts" :key="tone" class="chip">
      <span :class="tone">{{ text }}</span>
    </li>
  </ul>
</template>

<style scoped>
.line.stars-hurts {
  gap: var(--sp-1);
}
</style>
