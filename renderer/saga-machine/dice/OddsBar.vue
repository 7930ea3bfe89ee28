<script setup lang="ts">
import { percent } from '@shared/engine/text/phrase'
import { RESULTS } from '@shared/rules/saga-machine/dice/dice'
import { passing, type Odds } from '@shared/rules/saga-machine/dice/odds'
import { oddsWords } from './odds-words'

defineProps<{ odds: Odds }>()
const SHORT = ['Critical', 'Pass', 'Fail', 'Critical']
</script>

<template>
  <div class="odds-bar" role="img" :aria-label="`${percent(passing(odds))} to pass. ${oddsWords(odds).join(', ')}`">
    <b>{{ percent(passing(odds)) }}</b>
    <p class="odds-track">
      <template v-for="(result, i) in RESULTS" :key="result">
        <i v-if="odds[result]" :class="`odds-${i}`" :style="{ flexGrow: 100 * odds[result] }" />
      </template>
    </p>
    <p class="odds-key small">
      <span v-for="(result, i) in RESULTS" :key="result">
        <i :class="`odds-${i}`" /><span class="quiet">{{ SHORT[i] }}</span> {{ percent(odds[result]) }}
      </span>
    </p>
  </div>
</template>

<style scoped>
.odds-bar {
  display: grid;
  grid-template-columns: 54px minmax(0, 1fr);
  gap: 3px var(--sp-3);
  align-items: center;
  > b {
    grid-row: 1 / 3;
    font-size: 20px;
    text-align: right;
  }
  .odds-0 {
    background: var(--accent);
  }
  .odds-1 {
    background: var(--text-3);
  }
  .odds-2 {
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  .odds-3 {
    background: repeating-linear-gradient(-55deg, var(--line-3) 0 1px, transparent 1px 4px);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
}
.odds-track {
  display: flex;
  gap: 2px;
  height: 10px;
  i {
    min-width: 3px;
    border-radius: var(--r-seg);
  }
}
.odds-key {
  display: flex;
  justify-content: space-between;
  white-space: nowrap;
  i {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 4px;
    border-radius: var(--r-seg);
  }
}
</style>
