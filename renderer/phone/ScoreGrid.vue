<script setup lang="ts">
import type { Score } from '@shared/players/phone-rules'
import PhraseText from '../ui/PhraseText'

defineProps<{ scores: Score[] }>()
</script>

<template>
  <dl class="score-grid" :class="{ threes: scores.length % 4 && scores.length !== 7 }">
    <div v-for="{ label, value, full } in scores" :key="label">
      <dt><PhraseText :of="label" /></dt>
      <dd class="total">
        {{ value }}<small v-if="full">/{{ full }}</small>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.score-grid {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  > div {
    flex: 1 0 22%;
    padding: 7px 0 6px;
    border-radius: var(--r-row);
    background: var(--surface-2);
    text-align: center;
  }
  &.threes > div {
    flex-basis: 30%;
  }
  dt {
    font-size: 12px;
    color: var(--text-3);
  }
  .total {
    font-size: 21px;
    line-height: 1.2;
    small {
      font-size: 14px;
    }
  }
}
</style>
