<script setup lang="ts">
import { LIMITS } from '@shared/engine/records/limits'
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '@shared/rules/lucky-stars/names'
import type { Sheet } from '@shared/rules/lucky-stars/sheet/sheet'
import NumberField from '../../roster/fields/NumberField.vue'

defineProps<{ sheet: Sheet; look: 'stat' | 'number' }>()
const emit = defineEmits<{ change: [Partial<Sheet>, string] }>()
</script>

<template>
  <div class="stat-row">
    <NumberField
      v-for="name in ATTRIBUTES"
      :key="name"
      :look
      :label="ATTRIBUTE_NAMES[name]"
      :caption="name.toUpperCase()"
      :value="sheet.attributes[name]"
      :least="-LIMITS.score"
      @change="emit('change', { attributes: { ...sheet.attributes, [name]: $event } }, ATTRIBUTE_NAMES[name])"
    />
  </div>
</template>
