<script setup lang="ts">
import ScreenFrame from '../frame/ScreenFrame.vue'
</script>

<template>
  <ScreenFrame title="Downtime" />
</template>
