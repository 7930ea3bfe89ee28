<script setup lang="ts">
import { Search } from '@lucide/vue'
import { runAction } from './actions'
import { keyWords } from './keys'
</script>

<template>
  <button class="btn command-button" aria-label="Command bar" @click="runAction('command.open')">
    <Search /><span class="wide-only">Command</span><kbd class="wide-only">{{ keyWords('Mod+K') }}</kbd>
  </button>
</template>

<style scoped>
.command-button {
  color: var(--text-2);
  font-weight: var(--fw-regular);
}
</style>
