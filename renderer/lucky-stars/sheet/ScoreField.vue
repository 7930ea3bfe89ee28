<script setup lang="ts">
import { computed } from 'vue'
import { leastOf, modifiersMaking, score, type Score } from '@shared/rules/lucky-stars/sheet/scores'
import type { Sheet } from '@shared/rules/lucky-stars/sheet/sheet'
import NumberField from '../../roster/fields/NumberField.vue'
import { explainScore, SCORE_NAMES } from '../combat/explanations'

/** A derived value. Typing over it sets its modifier, so that it goes on following the attributes. */
const { sheet, name } = defineProps<{ sheet: Sheet; name: Score; look: 'score' | 'number' }>()
const emit = defineEmits<{ change: [Partial<Sheet>, string] }>()

const plain = computed(() => ({ sheet: { ...sheet, modifiers: { ...sheet.modifiers, [name]: 0 } } }))
const set = ({ modifiers }: Pick<Sheet, 'modifiers'>) => emit('change', { modifiers }, SCORE_NAMES[name])
</script>

<template>
  <NumberField
    :look
    :label="SCORE_NAMES[name]"
    :value="sheet.modifiers[name] ? score({ sheet }, name) : undefined"
    :derived="score(plain, name)"
    :least="leastOf(name)"
    :data-explain="`${explainScore({ sheet }, name)}\nType a number, and the difference is kept as a modifier.`"
    @change="set(modifiersMaking({ sheet }, name, $event))"
    @clear="set(plain.sheet)"
  />
</template>
