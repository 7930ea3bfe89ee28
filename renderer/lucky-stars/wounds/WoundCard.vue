<script setup lang="ts">
import { Bandage, Wrench } from '@lucide/vue'
import { computed } from 'vue'
import { isMechanical } from '@shared/engine/bodies'
import { isSpared, woundTypeName, woundWords } from '@shared/rules/lucky-stars/bodies/machines'
import { capitalised, listed } from '@shared/engine/text/phrase'
import { conditionName } from '@shared/rules/lucky-stars/conditions/condition-rules'
import type { Wound } from '@shared/rules/lucky-stars/sheet/state'
import { DRESSING, WOUND_RULES } from '@shared/rules/lucky-stars/wounds/wound-types'
import BodyPlate from '../../deck/BodyPlate.vue'
import CardFrame from '../../deck/CardFrame.vue'
import { woundKey } from '../keys'
import { artFor } from './wound-art'

/** Until it has a severity, it is a card that is still to be picked, and its corners show the key for that. */
const { face } = defineProps<{
  face: Pick<Wound, 'type'> & Partial<Pick<Wound, 'severity' | 'limb' | 'conditions' | 'body'>>
}>()

const title = computed(() => capitalised(woundTypeName(face)))
const words = computed(() => {
  const brings = listed(
    (face.conditions ?? []).filter((kind) => !isSpared(face.body, kind)).map((kind) => conditionName(kind)),
  )
  return `${(woundWords(face) ?? WOUND_RULES[face.type]).line}${brings && ` ${brings}.`}`
})
const ending = computed(
  () =>
    face.severity && {
      label: `${capitalised(face.severity)}: ${isMechanical(face.body) ? 'needs repair' : `${DRESSING[face.severity].ap} AP to dress`}`,
      icon: isMechanical(face.body) ? Wrench : Bandage,
      heavy: face.severity === 'major',
    },
)
</script>

<template>
  <CardFrame
    :title
    :words
    :rank="face.severity ? title.charAt(0) : woundKey(face.type)"
    :red="face.severity === 'major'"
    :ending
  >
    <BodyPlate v-bind="artFor(face.type, face.limb, face.body)" />
  </CardFrame>
</template>
