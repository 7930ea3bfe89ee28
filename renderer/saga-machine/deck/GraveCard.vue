<script setup lang="ts">
import {
  ArrowUpFromLine,
  Bandage,
  Bed,
  Crosshair,
  Hourglass,
  Scissors,
  Skull,
  Sprout,
  Syringe,
  Tag,
  Wrench,
  Zap,
} from '@lucide/vue'
import { computed } from 'vue'
import { HALO } from '@shared/art/jester'
import { faceWords, indexOf, printed, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { closeUpOf, endingOf } from '@shared/rules/saga-machine/deck/card-look'
import { isJoker } from '@shared/rules/saga-machine/deck/cards'
import BodyPlate from '../../deck/BodyPlate.vue'
import CardFrame from '../../deck/CardFrame.vue'
import JesterSkull from './JesterSkull.vue'

/** A card's whole face. It reads nothing but its prop, so the player display can show it. */
const { face } = defineProps<{ face: Face }>()
const card = computed(() => printed(face))
const joker = computed(() => isJoker(face.card))

const ICONS = {
  time: Hourglass,
  minor: Syringe,
  major: Scissors,
  regrowth: Sprout,
  removed: Tag,
  repair: Wrench,
  rest: Bed,
  bandage: Bandage,
  instant: Zap,
  standing: ArrowUpFromLine,
  focus: Crosshair,
  death: Skull,
}
const ending = computed(() => {
  const look = endingOf(face)
  return look && { ...look, icon: ICONS[look.icon] }
})
</script>

<template>
  <CardFrame v-bind="indexOf(face.card)" :title="card.title" :words="faceWords(face)" :ending>
    <template v-if="joker">
      <circle cx="148" cy="146" r="91" fill="var(--paper-2)" stroke="var(--ink-red)" stroke-width="1.5" />
      <path :d="HALO" stroke="var(--ink-red)" />
      <JesterSkull x="75" y="70" width="146" height="146" stroke-width="0.9" />
    </template>
    <BodyPlate v-else :place="card" :close-up="closeUpOf(face)" />
  </CardFrame>
</template>
