<script setup lang="ts">
import { Bandage } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised, listed } from '@shared/engine/text/phrase'
import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import type { Wound } from '@shared/rules/lucky-stars/sheet/state'
import { DRESSING, WOUND_RULES } from '@shared/rules/lucky-stars/wounds/wound-types'
import BodyPlate from '../../deck/BodyPlate.vue'
import CardFrame from '../../deck/CardFrame.vue'
import { artFor } from './wound-art'

/** Until it has a severity, it is a card that is still to be picked. */
const { face } = defineProps<{ face: Pick<Wound, 'type'> & Partial<Pick<Wound, 'severity' | 'limb' | 'conditions'>> }>()

const title = computed(() => capitalised(face.type))
const words = computed(() => {
  const brings = listed((face.conditions ?? []).map((kind) => conditionName(kind)))
  return `${WOUND_RULES[face.type].line}${brings && ` ${brings}.`}`
})
const ending = computed(
  () =>
    face.severity && {
      label: `${capitalised(face.severity)}: ${DRESSING[face.severity].ap} AP to dress`,
      icon: Bandage,
      heavy: face.severity === 'major',
    },
)
</script>

<template>
  <CardFrame :title :words :rank="title.charAt(0)" :red="face.severity === 'major'" :ending>
    <BodyPlate v-bind="artFor(face.type, face.limb)" />
  </CardFrame>
</template>
