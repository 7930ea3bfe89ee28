<script setup lang="ts">
import { Search } from '@lucide/vue'
import { runAction } from './actions'
import { keysOf } from './common-keys'
import ShortcutKey from './ShortcutKey.vue'
</script>

<template>
  <button class="btn command-button" aria-label="Command bar" @click="runAction('command.open')">
    <Search /><span class="wide-only">Command</span><ShortcutKey class="wide-only" :keys="keysOf('command.open')" />
  </button>
</template>

<style scoped>
.command-button {
  color: var(--text-2);
  font-weight: var(--fw-regular);
}
</style>
