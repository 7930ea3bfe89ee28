<script setup lang="ts">
import { injuryName, type Injury } from '@shared/rules/saga-machine/sheet/state'
import GlyphMark from '../../ui/GlyphMark.vue'

defineProps<{ injury: Injury; ghost?: boolean }>()
</script>

<template>
  <span
    class="seg"
    :class="[injury.kind, { ghost }]"
    :data-explain="`${injuryName(injury)}${injury.subject && `: ${injury.subject}`}`"
  >
    <b
      ><GlyphMark v-if="injury.card" :glyph="injury.card.slice(-1)" /><span
        ><i v-if="ghost" class="plus">+</i>{{ injury.value }}</span
      ></b
    >
  </span>
</template>
