<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { onUnmounted } from 'vue'
import { useActions } from '../../actions/actions'
import { lazyDialog } from '../../actions/lazy-dialog'
import { sagaKeys } from '../keys'
import { useTestPanel } from './test-panel'

const loadPanel = () => import('./TestPanel.vue')
const TestPanel = lazyDialog(loadPanel)
// Loaded ahead, since it is wanted in the thick of a fight.
useTimeoutFn(loadPanel, 1_000)

const panel = useTestPanel()
onUnmounted(() => (panel.open = false))

useActions(() => [
  {
    id: 'test.open',
    label: 'Roll a test…',
    group: 'Tests',
    keys: sagaKeys('test.open'),
    run: () => (panel.open = true),
  },
])
</script>

<template>
  <TestPanel v-if="panel.open" @close="panel.open = false" />
</template>
