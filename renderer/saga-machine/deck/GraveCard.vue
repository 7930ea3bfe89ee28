<script setup lang="ts">
import { computed } from 'vue'
import { rays } from '@shared/art/drawing'
import { faceWords, indexOf, printed, type Face } from '@shared/rules/saga-machine/deck/card-face'
import { isJoker } from '@shared/rules/saga-machine/deck/cards'
import BodyPlate from '../../deck/BodyPlate.vue'
import CardFrame from '../../deck/CardFrame.vue'
import { closeUpOf, endingOf } from './card-look'
import JesterSkull from './JesterSkull.vue'

/** A card's whole face. It reads nothing but its prop, so the player display can show it. */
const { face } = defineProps<{ face: Face }>()
const card = computed(() => printed(face))
const joker = computed(() => isJoker(face.card))
const HALO = rays([148, 146], [96, 108], [0, 355], 72)
</script>

<template>
  <CardFrame v-bind="indexOf(face.card)" :title="card.title" :words="faceWords(face)" :ending="endingOf(face)">
    <template v-if="joker">
      <circle cx="148" cy="146" r="91" fill="var(--paper-2)" stroke="var(--ink-red)" stroke-width="1.5" />
      <path :d="HALO" stroke="var(--ink-red)" />
      <JesterSkull x="75" y="70" width="146" height="146" stroke-width="0.9" />
    </template>
    <BodyPlate v-else :place="card" :close-up="closeUpOf(face)" />
  </CardFrame>
</template>
