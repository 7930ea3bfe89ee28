<script setup lang="ts">
import { Bandage } from '@lucide/vue'
import { woundTone } from '@shared/rules/lucky-stars/combat/damage-outcomes'
import type { Wound } from '@shared/rules/lucky-stars/sheet/state'
import { woundName } from '@shared/rules/lucky-stars/wounds/wound-types'
import { explainWound } from './explanations'

/** With `spelled` it has its type in full where there is room, and otherwise its initial. */
defineProps<{ wound: Wound; ghost?: boolean; spelled?: boolean }>()
</script>

<template>
  <span
    class="seg wound-mark"
    :class="[woundTone(wound), { ghost, dressed: wound.dressed }]"
    role="img"
    :aria-label="`${woundName(wound)}${wound.dressed ? ', dressed' : ''}`"
    :data-explain="explainWound(wound)"
  >
    <b
      ><Bandage v-if="wound.dressed" /><span
        >{{ wound.type.charAt(0).toUpperCase()
        }}<span v-if="spelled" class="rest">{{ wound.type.slice(1) }}</span></span
      ></b
    >
  </span>
</template>

<style scoped>
.wound-mark {
  min-width: 22px;
  padding: 0 3px;
  svg.lucide {
    width: 11px;
    height: 11px;
    stroke-width: 2.25;
  }
  @container wounds (width < 6.5em) {
    .rest {
      display: none;
    }
  }
  &.dressed {
    box-shadow: inset 0 -3px var(--heal);
  }
}
</style>
