<script setup lang="ts">
import { computed, type Component } from 'vue'
import { sum } from '@shared/engine/dice/table'
import { GLYPHS } from '../ui/glyphs'
import PhraseText from '../ui/PhraseText'
import './card.css'

/** A card's face, as wide as CSS makes it. The slot is its picture, in a box 296 wide and 270 high. */
const { title, words, rank, suit, ending } = defineProps<{
  title: string
  words: string
  /** Its index: a letter or two, above a glyph. */
  rank?: string
  suit?: string
  red?: boolean
  /** How it ends. A `heavy` ending is printed solid. */
  ending?: { label: string; icon?: Component; heavy?: boolean }
}>()

/** About how many letters fit on a line of the words. */
const LINE = 36

const titleSize = computed(() => Math.max(15, Math.min(30, 425 / title.length)))
const lines = computed(() => words.split('\n'))
const long = computed(() => sum(lines.value.map((line) => Math.ceil(line.length / LINE))) > 3)
const label = computed(() =>
  [rank && suit && `${rank} of ${GLYPHS[suit]?.name}`, title, ...lines.value, ending?.label].filter(Boolean).join(', '),
)
</script>

<template>
  <svg class="playing-card card-frame" viewBox="0 0 296 432" role="img" :aria-label="label">
    <path class="card-rule" d="M48 13H277a6 6 0 0 1 6 6V356M248 419H19a6 6 0 0 1-6-6V76" />
    <slot />
    <g
      v-for="turn in [0, 180]"
      :key="turn"
      :fill="red ? 'var(--ink-red)' : 'var(--ink)'"
      :transform="`rotate(${turn} 148 216)`"
    >
      <text class="card-rank" x="26" y="36">{{ rank }}</text>
      <path v-if="suit" :d="GLYPHS[suit]?.path" :transform="`translate(17 ${rank ? 44 : 16}) scale(0.9)`" />
    </g>
    <foreignObject x="20" y="270" width="256" height="140">
      <div class="card-text">
        <div class="card-title serif" :style="{ fontSize: `${titleSize}px` }">
          <span dir="auto">{{ title }}</span>
        </div>
        <div class="card-words" :class="{ long }">
          <PhraseText v-for="(line, i) in lines" :key="i" :of="line" dir="auto" />
        </div>
        <div v-if="ending" class="card-ending" :class="{ heavy: ending.heavy }">
          <component :is="ending.icon" v-if="ending.icon" />{{ ending.label }}
        </div>
      </div>
    </foreignObject>
  </svg>
</template>

<style scoped>
.card-frame {
  .card-rule {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.75;
    opacity: 0.55;
  }
  .card-rank {
    font: 600 28px var(--font-name);
    letter-spacing: -1.5px;
    text-anchor: middle;
  }
}
.card-text {
  height: 140px;
  display: grid;
  grid-template: 39px 1fr 28px / 100%;
  justify-items: center;
  padding-bottom: 3px;
  font: 500 14px / 19px var(--font-ui);
  text-align: center;
  text-transform: none;
  white-space: normal;
  overflow-wrap: anywhere;
  .card-words.long {
    font-size: 12px;
    line-height: 15px;
    -webkit-line-clamp: 4;
  }
}
.card-title {
  align-self: center;
  font-weight: 600;
  line-height: 1.25;
  letter-spacing: -0.015em;
}
.card-title > span,
.card-words {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
}
.card-words {
  align-self: start;
  max-width: 244px;
  margin-top: 2px;
  -webkit-line-clamp: 3;
  > span {
    display: block;
    text-wrap: balance;
  }
}
.card-ending {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 12px;
  border: 1.25px solid var(--ink);
  border-radius: var(--r-pill);
  font-size: 13px;
  font-weight: 600;
  white-space: nowrap;
  &.heavy {
    background: var(--ink);
    color: var(--paper);
  }
  svg.lucide {
    width: 14px;
    height: 14px;
    stroke-width: 2;
  }
}
</style>
