<script setup lang="ts">
defineProps<{ count: number; of: number }>()
</script>

<template>
  <span class="skull-marks" role="img" :aria-label="`Dying ${count} of ${of}`">
    <i v-for="mark in of" :key="mark" :class="{ on: mark <= count }" />
  </span>
</template>

<style scoped>
.skull-marks {
  display: inline-flex;
  gap: 1px;
  color: var(--wound);
  i {
    width: 16px;
    height: 16px;
    display: grid;
    place-items: center;
  }
  i:not(.on)::before {
    content: '';
    width: 11px;
    height: 11px;
    border: 1px dotted var(--line-3);
    border-radius: 50%;
  }
  .on {
    background: currentColor;
    mask: url('./skull.svg') center / 15px no-repeat;
  }
}
</style>
