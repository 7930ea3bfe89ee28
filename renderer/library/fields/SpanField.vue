<script setup lang="ts">
import { ref, watch } from 'vue'
import { DAY, HOUR } from '@shared/engine/clock'
import WholeInput from '../../ui/WholeInput.vue'

/** So many minutes, hours or days. */
defineProps<{ label: string }>()
const minutes = defineModel<number>({ required: true })

const UNITS = [
  [1, 'minute'],
  [HOUR, 'hour'],
  [DAY, 'day'],
] as const
const unit = ref(UNITS.findLast(([size]) => minutes.value && minutes.value % size === 0)?.[0] ?? 1)
const count = ref<number | undefined>((minutes.value || 1) / unit.value)
watch([count, unit], () => (minutes.value = (count.value ?? NaN) * unit.value))
</script>

<template>
  <span class="line">
    <WholeInput v-model="count" class="count" :aria-label="label" />
    <select v-model="unit" class="input" :aria-label="`${label}, in`">
      <option v-for="[size, name] in UNITS" :key="size" :value="size">{{ name }}{{ count === 1 ? '' : 's' }}</option>
    </select>
  </span>
</template>

<style scoped>
.count {
  width: 52px;
  text-align: center;
}
</style>
