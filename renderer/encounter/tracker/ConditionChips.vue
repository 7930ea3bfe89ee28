<script setup lang="ts">
import { computed, type Component } from 'vue'
import type { Id } from '@shared/engine/records'
import PhraseText from '../../ui/PhraseText'
import { useConditionMenu } from '../inspector/condition-menu'

export interface Chip {
  text: string
  /** The time that it has left. */
  left: string
  explain: string
  icon?: Component
  /** A suit, drawn in place of an icon. */
  glyph?: string
}

const { chips } = defineProps<{ who: Id; name: string; chips: Chip[]; tabindex: number }>()
const menu = useConditionMenu()

const ROOMY = 2
const MOST = 4
/** Letters. Past this, the time left would be cut short, and is only in the chip's note. */
const FITS = 22
const shown = computed(() => (chips.length > MOST ? chips.slice(0, MOST - 1) : chips))
const rest = computed(() => chips.slice(shown.value.length))
</script>

<template>
  <div class="condition-chips" role="gridcell">
    <div :class="{ crowded: chips.length > ROOMY }">
      <span v-for="(chip, i) in shown" :key="i" class="chip" :data-explain="chip.explain">
        <PhraseText v-if="chip.glyph" class="tone-grave" :of="chip.glyph" />
        <component :is="chip.icon" v-else-if="chip.icon" />
        <PhraseText class="clipped" :of="chip.text" />
        <i v-if="chip.left && chip.text.length + chip.left.length <= FITS" class="clipped">{{ chip.left }}</i>
      </span>
      <span v-if="rest.length" class="chip" :data-explain="rest.map(({ text }) => text).join('\n')"
        >+{{ rest.length }} more</span
      >
    </div>
    <button
      class="btn ghost icon compact on-hover"
      :tabindex
      :aria-label="`Add a condition to ${name}`"
      @click.stop="menu.openFor(who, $event.currentTarget)"
    />
  </div>
</template>

<style scoped>
.condition-chips {
  display: flex;
  align-items: center;
  min-width: 0;
  padding-right: 2px;
  > div {
    display: grid;
    gap: 3px;
    justify-items: start;
    min-width: 0;
    grid-template-columns: minmax(0, 1fr);
  }
  > .crowded {
    grid-template-columns: repeat(2, minmax(0, auto));
    .chip > :deep(:is(i, svg)) {
      display: none;
    }
  }
  > .btn {
    --icon: url('./plus.svg');
    --icon-size: 14px;
  }
  .chip > i {
    flex-shrink: 1000;
    @container tracker (max-width: 630px) {
      display: none;
    }
  }
}
</style>
