<script setup lang="ts" generic="Value">
defineProps<{ choices: readonly (readonly [value: Value, label: string, explain?: string])[] }>()
defineSlots<{ default?(choice: { value: Value; label: string }): unknown }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="switch" role="group">
    <button
      v-for="[value, label, explain] in choices"
      :key="label"
      type="button"
      :aria-pressed="value === chosen"
      :data-explain="explain"
      @click="chosen = value"
    >
      <slot :value :label>{{ label }}</slot>
    </button>
  </div>
</template>
