<script setup lang="ts">
import { LIMITS } from '@shared/engine/records/limits'
import { spacesOf } from '@shared/rules/lucky-stars/bodies/collisions'
import type { Sheet } from '@shared/rules/lucky-stars/sheet/sheet'
import NumberField from '../../roster/fields/NumberField.vue'

defineProps<{ sheet: Sheet }>()
const emit = defineEmits<{ change: [Partial<Sheet>, string] }>()
</script>

<template>
  <NumberField
    v-if="sheet.body === 'vehicle'"
    label="Spaces"
    :value="spacesOf(sheet)"
    :least="1"
    :most="LIMITS.dice"
    data-explain="The spaces that it fills. Each adds 1d6 to a collision."
    @change="emit('change', { spaces: $event }, 'spaces')"
  />
</template>
