<script setup lang="ts">
defineProps<{ problem: string }>()
defineEmits<{ retry: []; discard: [] }>()
</script>

<template>
  <p v-if="problem" class="alert" role="alert">
    <span><b>Not saved.</b> {{ problem }}</span>
    <button class="btn compact push" @click="$emit('retry')">Try again</button>
    <button class="btn compact" @click="$emit('discard')">Drop the change</button>
  </p>
</template>
