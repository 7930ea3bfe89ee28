<script setup lang="ts">
import {
  VEHICLE_NUMBER_IDS,
  VEHICLE_NUMBERS,
  vehicleOf,
  type VehicleNumber,
} from '@shared/rules/saga-machine/bodies/vehicles'
import type { Sheet } from '@shared/rules/saga-machine/sheet/sheet'
import NumberField from '../../roster/fields/NumberField.vue'

/** A vehicle's numbers, or `only` some of them. */
const { only = VEHICLE_NUMBER_IDS } = defineProps<{ sheet: Sheet; look: 'stat' | 'number'; only?: VehicleNumber[] }>()
const emit = defineEmits<{ change: [Partial<Sheet>, string] }>()
</script>

<template>
  <div :class="look === 'stat' ? 'stat-row' : 'field-row'">
    <NumberField
      v-for="name in only"
      :key="name"
      :look
      :label="VEHICLE_NUMBERS[name].label"
      :value="vehicleOf(sheet)[name]"
      :least="VEHICLE_NUMBERS[name].least"
      :most="VEHICLE_NUMBERS[name].most"
      :data-explain="VEHICLE_NUMBERS[name].explain"
      @change="emit('change', { vehicle: { ...vehicleOf(sheet), [name]: $event } }, VEHICLE_NUMBERS[name].label)"
    />
  </div>
</template>

<style scoped>
.stat-row > .number-field {
  min-width: 6.6em;
}
</style>
