<script setup lang="ts">
import { useId } from 'vue'

/** A setting's name, what it changes, and its control, which takes the slot's `labels` as attributes. */
defineProps<{ title: string; description?: string }>()
const id = useId()
</script>

<template>
  <div class="setting-row">
    <div>
      <label :id="`${id}-title`" :for="id">{{ title }}</label>
      <p :id="`${id}-about`" class="quiet">{{ description }}</p>
    </div>
    <slot :labels="{ id, 'aria-labelledby': `${id}-title`, 'aria-describedby': `${id}-about` }" />
  </div>
</template>

<style scoped>
.setting-row {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--sp-5);
  min-height: 54px;
  padding-block: var(--sp-2);
  border-top: 1px solid var(--line);
  label {
    font-size: var(--fs-md);
    font-weight: var(--fw-medium);
  }
  & > :slotted(input[type='checkbox']) {
    width: 24px;
    height: 24px;
  }
}
</style>
