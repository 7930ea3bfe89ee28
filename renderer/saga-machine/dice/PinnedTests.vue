<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { useSaga } from '../records'

const ExtendedTestRow = defineAsyncComponent(() => import('./ExtendedTestRow.vue'))

const records = useSaga()
const all = computed(() => records.campaign.props.extendedTests)
const pinned = computed(() => all.value.filter((extended) => extended.pinned))
</script>

<template>
  <ul v-if="pinned.length" class="pinned-tests" aria-label="Pinned tests">
    <ExtendedTestRow v-for="extended in pinned" :key="extended.id" :extended />
  </ul>
</template>

<style scoped>
.pinned-tests {
  flex: none;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
  column-gap: var(--sp-6);
  max-height: 101px;
  padding: 2px var(--sp-3) 2px var(--sp-5);
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  background: var(--surface-1);
}
</style>
