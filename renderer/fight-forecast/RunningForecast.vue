<script setup lang="ts">
import { useReinforcements } from '../roster/reinforcements'
import AppDialog from '../ui/AppDialog.vue'
import FightForecast from './FightForecast.vue'

const emit = defineEmits<{ close: [] }>()
const waiting = useReinforcements()
</script>

<template>
  <AppDialog title="How this fight may end" :width="720" @close="emit('close')">
    <FightForecast class="running-forecast" :groups="waiting" under-way />
  </AppDialog>
</template>

<style scoped>
.running-forecast {
  min-height: 270px;
}
</style>
