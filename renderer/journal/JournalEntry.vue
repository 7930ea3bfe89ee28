<script setup lang="ts">
import type { JournalText } from '@shared/engine/outcome'
import DiceFaces from '../ui/DiceFaces.vue'
import PhraseText from '../ui/PhraseText'

defineProps<{ line: Omit<JournalText, 'seen'> }>()
</script>

<template>
  <div class="journal-entry">
    <PhraseText :of="line.text" />
    <div v-if="line.detail?.length || line.dice" class="small quiet">
      <DiceFaces v-if="line.dice" :dice="line.dice" /> <PhraseText v-if="line.detail" :of="line.detail" />
    </div>
  </div>
</template>

<style scoped>
.journal-entry {
  min-width: 0;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
