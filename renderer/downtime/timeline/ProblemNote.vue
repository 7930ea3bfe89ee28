<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Fix } from '@shared/downtime/fixes'
import { fixPlan } from '@shared/downtime/plan-commands'
import type { Problem } from '@shared/downtime/problems'
import { send } from '../../campaign/writes'
import { usePlanning } from '../planning'

/** With no block to point at, it is `inline`, in the lane where the block is missing. */
const { problem } = defineProps<{ problem: Problem; inline?: boolean }>()
const planning = usePlanning()

const offers = computed(() => planning.offers.get(problem.key))

function take(fix: Fix) {
  if (fix.provides?.what === 'facility') planning.editing.value = { what: 'facility', id: 0, fix }
  else void send(fixPlan, fix)
}
</script>

<template>
  <div class="plan-problem line" :class="{ inline }" role="status" :style="{ '--day': problem.block?.day }">
    <TriangleAlert class="tone-wound" />
    <span class="problem-text" :class="{ clipped: inline }">{{ problem.text }}</span>
    <span v-if="!offers" class="small soft untried" aria-hidden="true">Trying fixes…</span>
    <span
      v-else-if="!offers.length"
      class="small soft untried"
      data-explain="Each fix was tried in the forecast. Another problem may have to be solved first"
    >
      No quick fix helps
    </span>
    <button
      v-for="offer in offers"
      :key="offer.label"
      :class="inline ? 'link' : 'btn compact'"
      :data-explain="offer.provides?.what === 'facility' ? 'As forecast with a doctor’s usual numbers' : undefined"
      @click.stop="take(offer)"
    >
      <span class="clipped">{{ offer.label }}</span> <span class="effect">{{ offer.effect }}</span>
    </button>
  </div>
</template>

<style scoped>
.plan-problem {
  position: sticky;
  left: calc(var(--head-w) + 2px);
  width: calc(var(--seen-w) - 10px);
  min-height: 34px;
  margin: 6px 0 4px 2px;
  padding: 3px 4px 3px 11px;
  border-radius: var(--r-control);
  background: var(--wound-tint);
  box-shadow: inset 0 0 0 1px var(--wound);
  overflow-wrap: anywhere;
  button {
    display: flex;
    gap: 6px;
    min-width: 0;
    max-width: 100%;
  }
  &:not(.inline) {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: 3px;
  }
  &:not(.inline) .problem-text {
    flex: 1 1 200px;
  }
  .untried {
    flex: none;
    padding-right: 6px;
  }
  .effect {
    flex: none;
    color: var(--heal-text);
    font-weight: var(--fw-medium);
  }
  .btn {
    font-weight: var(--fw-strong);
    background: var(--surface-1);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  &:not(.inline)::before {
    content: '';
    position: absolute;
    top: -4px;
    left: min((var(--day) - 0.5) * var(--day-w) - 5px, 100% - 20px);
    width: 9px;
    height: 9px;
    rotate: 45deg;
    background: var(--wound-tint);
    border: solid var(--wound);
    border-width: 1px 0 0 1px;
  }
  &.inline {
    width: max-content;
    max-width: calc(var(--seen-w) - 10px);
    min-height: 20px;
    margin-block: 0;
    padding: 0 8px 0 6px;
    gap: 6px;
    border-radius: var(--r-chip);
    box-shadow: none;
    font-size: var(--fs-xs);
  }
  &.inline button {
    color: var(--text);
    text-decoration: none;
    line-height: 20px;
  }
  &.inline button .clipped {
    text-decoration: underline;
    text-underline-offset: 2px;
  }
  &.inline svg {
    width: 13px;
    height: 13px;
  }
}
</style>
