<script setup lang="ts">
import { Search } from '@lucide/vue'

defineOptions({ inheritAttrs: false })
const query = defineModel<string>({ required: true })
</script>

<template>
  <div class="roster-search">
    <Search />
    <input v-model="query" class="input" dir="auto" autocomplete="off" spellcheck="false" v-bind="$attrs" />
  </div>
</template>

<style scoped>
.roster-search {
  position: relative;
  min-width: 0;
  > svg {
    position: absolute;
    top: 8px;
    left: 9px;
    color: var(--text-3);
  }
  > .input {
    width: 100%;
    padding-left: 32px;
  }
}
</style>
