<script setup lang="ts">
defineProps<{ name: string; note: string }>()
</script>

<template>
  <div class="row-words">
    <p class="serif clipped" dir="auto">{{ name }}</p>
    <p class="small quiet clipped">{{ note }}</p>
  </div>
</template>

<style scoped>
.row-words {
  flex: 1;
  min-width: 0;
  text-align: left;
  .serif {
    font-size: var(--fs-lg);
    line-height: 20px;
  }
}
</style>
