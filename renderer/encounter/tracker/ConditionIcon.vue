<script setup lang="ts">
import { Tag } from '@lucide/vue'
import type { Glance } from '../../game-view'
import PhraseText from '../../ui/PhraseText'

defineProps<{ chip: Glance['chips'][number] }>()
</script>

<template>
  <span class="condition-icon" role="img" :aria-label="chip.text">
    <PhraseText v-if="chip.glyph" class="tone-grave" :of="chip.glyph" /><component :is="chip.icon ?? Tag" v-else />
  </span>
</template>

<style scoped>
.condition-icon {
  display: flex;
  flex: none;
  font-size: var(--fs-xs);
  line-height: 12px;
  svg.lucide {
    width: 12px;
    height: 12px;
  }
}
</style>
