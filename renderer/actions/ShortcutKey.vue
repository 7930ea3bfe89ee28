<script setup lang="ts">
import { keyWords } from './keys'

/** The first of an action's keys, if it has any. */
defineProps<{ keys?: string[] }>()
</script>

<template>
  <kbd v-if="keys?.[0]">{{ keyWords(keys[0]) }}</kbd>
</template>
