<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useActions } from '../../actions/actions'
import { useTestPanel } from './test-panel'

const TestPanel = defineAsyncComponent(() => import('./TestPanel.vue'))
const panel = useTestPanel()

useActions(() => [
  { id: 'test.open', label: 'Roll a test…', group: 'Tests', keys: ['T'], run: () => (panel.open = true) },
])
</script>

<template>
  <TestPanel v-if="panel.open" @close="panel.open = false" />
</template>
