<script setup lang="ts">
import { computed } from 'vue'
import type { Wound } from '@shared/rules/lucky-stars/sheet/state'
import { woundName } from '@shared/rules/lucky-stars/wounds/wound-types'
import WoundMark from './WoundMark.vue'

/** A row's wounds, in two lines. Those after the first `had` are a preview. */
const { wounds } = defineProps<{ wounds: Wound[]; had: number }>()

/** How many places the cell has at each of its widths, of which the styles show one. */
const PLACES = [2, 4, 6]
const spelled = computed(() => wounds.length <= 2)
const cuts = computed(() =>
  PLACES.filter((places) => wounds.length > places).map((places) => ({ places, rest: wounds.slice(places - 1) })),
)
</script>

<template>
  <div class="stars-wounds" role="gridcell">
    <div v-if="wounds.length" class="wound-marks" :class="{ spelled }">
      <WoundMark v-for="(wound, i) in wounds.slice(0, 6)" :key="i" :wound :ghost="i >= had" :spelled />
      <b
        v-for="{ places, rest } in cuts"
        :key="places"
        class="small soft"
        :class="`past-${places}`"
        :data-explain="rest.map(woundName).join('\n')"
        >+{{ rest.length }}</b
      >
    </div>
  </div>
</template>

<style scoped>
.combatant .stars-wounds {
  container: wounds / inline-size;
}
.wound-marks {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px;
  & > * {
    flex: 0 0 28px;
    text-align: center;
  }
  @container wounds (width >= 6.5em) {
    &.spelled {
      display: grid;
      justify-items: start;
    }
  }
  @container wounds (width < 58px) {
    &:has(.past-2) > :nth-child(n + 2):not(.past-2) {
      display: none;
    }
  }
  @container wounds (58px <= width < 88px) {
    .past-2,
    &:has(.past-4) > :nth-child(n + 4):not(.past-4) {
      display: none;
    }
  }
  @container wounds (width >= 88px) {
    :is(.past-2, .past-4),
    &:has(.past-6) > :nth-child(6) {
      display: none;
    }
  }
}
</style>
