<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { editPlan, savePlace } from '@shared/api/commands/downtime'
import type { Problem } from '@shared/downtime/problems'
import { send } from '../../campaign/writes'
import { usePlanning } from '../planning'

/** With no block to point at, it is `inline`, in the lane where the block is missing. */
const { problem } = defineProps<{ problem: Problem; inline?: boolean }>()
const { editing } = usePlanning()

function mend() {
  const { fix } = problem
  if ('edit' in fix) void send(editPlan, fix.edit)
  else if ('place' in fix) void send(savePlace, fix.place)
  else editing.value = { what: 'facility', id: 0 }
}
</script>

<template>
  <div class="plan-problem line" :class="{ inline }" role="status" :style="{ '--day': problem.block?.day }">
    <TriangleAlert class="tone-wound" />
    <span :class="{ clipped: inline }">{{ problem.text }}</span>
    <button :class="inline ? 'link' : 'btn compact push'" @click.stop="mend">
      <span class="clipped">{{ problem.fix.label }}</span>
    </button>
  </div>
</template>

<style>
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
    max-width: 45%;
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
    flex: none;
    max-width: 240px;
    color: var(--text);
    line-height: 20px;
  }
  &.inline svg {
    width: 13px;
    height: 13px;
  }
}
</style>
