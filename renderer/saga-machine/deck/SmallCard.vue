<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { faceName, indexOf } from '@shared/rules/saga-machine/deck/card-face'
import { isJoker } from '@shared/rules/saga-machine/deck/cards'
import '../../deck/card.css'
import { GLYPHS } from '../../ui/glyphs'

const JesterSkull = defineAsyncComponent(() => import('./JesterSkull.vue'))

/** A face too small for its words. As a `chip`, it is only its rank over its suit. */
const { card } = defineProps<{ card: string | null; chip?: boolean }>()
const index = computed(() => indexOf(card))
const suit = computed(() => GLYPHS[index.value.suit]?.path)
</script>

<template>
  <svg
    class="playing-card small-card"
    viewBox="0 0 60 87.6"
    role="img"
    :aria-label="faceName({ card }) || 'A card of your own'"
    :fill="index.red ? 'var(--ink-red)' : 'var(--ink)'"
  >
    <template v-if="chip">
      <text x="30" y="40" font-size="38">{{ index.rank }}</text>
      <path :d="suit" :transform="`translate(15 ${index.rank ? 48 : 29}) scale(1.5)`" />
    </template>
    <template v-else>
      <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn} 30 43.8)`">
        <template v-if="isJoker(card)">
          <text v-for="(letter, i) in 'JOKER'" :key="i" x="6.5" :y="9 + 5.6 * i" font-size="6">{{ letter }}</text>
        </template>
        <template v-else>
          <text x="11" y="16" font-size="14">{{ index.rank }}</text>
          <path :d="suit" transform="translate(6.5 19) scale(0.45)" />
        </template>
      </g>
      <JesterSkull v-if="isJoker(card)" x="10" y="23" width="40" height="40" stroke-width="1.5" />
      <path v-else :d="suit" transform="translate(18 31.8) scale(1.2)" />
    </template>
  </svg>
</template>

<style scoped>
.small-card text {
  font-family: var(--font-name);
  font-weight: 650;
  letter-spacing: -0.05em;
  text-anchor: middle;
}
</style>
