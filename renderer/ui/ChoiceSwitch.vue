<script setup lang="ts" generic="Value">
/** A row of buttons of which one is pressed. Pressing that one again emits nothing. */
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

<style scoped>
.switch {
  display: inline-flex;
  flex: none;
  height: var(--control-h);
  padding: 3px;
  border-radius: var(--r-control);
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line);
  button {
    padding: 0 9px;
    border-radius: 4px;
    color: var(--text-3);
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: var(--fw-medium);
    white-space: nowrap;
  }
  [aria-pressed='true'] {
    background: var(--surface-3);
    box-shadow: inset 0 0 0 1px var(--line-2);
    color: var(--text);
  }
}
</style>
