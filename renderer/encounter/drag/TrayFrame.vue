<script setup lang="ts">
import type { Component } from 'vue'
import { useActions } from '../../actions/actions'
import { capitalised } from '@shared/engine/text/phrase'
import { keysOf } from '../../actions/common-keys'
import { useDrag, type DragPayload } from './drag'
import { useAmount } from './amount'
import AmountField from './AmountField.vue'
import HitToken from './HitToken.vue'
import DragHandle from './DragHandle.vue'

/** The damage tray. `#options` are the game's tick boxes, and the default slot its weapons. */
const { types, payload } = defineProps<{
  payload: DragPayload
  types: { id: string; name: string; icon: Component }[]
}>()
const type = defineModel<string>({ required: true })
const amount = useAmount()
const drag = useDrag()

function choose(id: string) {
  type.value = id
  if (!drag.held) drag.hold(payload, 'primed')
}

const cycle = (by: number) =>
  choose(types.at((types.findIndex(({ id }) => id === type.value) + by) % types.length)?.id ?? type.value)

useActions(() => [
  {
    id: 'damage.nextType',
    label: 'Next damage type',
    group: 'Damage',
    keys: keysOf('damage.nextType'),
    repeats: true,
    run: () => cycle(1),
  },
  {
    id: 'damage.previousType',
    label: 'Previous damage type',
    group: 'Damage',
    keys: keysOf('damage.previousType'),
    repeats: true,
    run: () => cycle(-1),
  },
])
</script>

<template>
  <section class="tray" aria-label="Damage tray">
    <div>
      <h2 class="label">Damage</h2>
      <AmountField :payload />
    </div>
    <div class="tray-types" :style="{ '--across': Math.ceil(types.length / 2) }" role="group" aria-label="Damage type">
      <button
        v-for="{ id, name, icon } in types"
        :key="id"
        :aria-pressed="id === type"
        :aria-label="capitalised(name)"
        @click="choose(id)"
      >
        <component :is="icon" /><span>{{ capitalised(name) }}</span>
      </button>
    </div>
    <div class="tray-options"><slot name="options" /></div>
    <div class="tray-token">
      <p class="small quiet">
        {{ drag.held?.how === 'armed' && drag.held.payload.id === payload.id ? 'Click a row' : 'Drag to hit' }}
      </p>
      <DragHandle :payload aria-label="Damage token">
        <HitToken :value="amount.problem ? '?' : amount.text" :caption="types.find(({ id }) => id === type)?.name" />
      </DragHandle>
    </div>
    <div class="tray-weapons"><slot /></div>
  </section>
</template>

<style scoped>
.tray {
  flex: none;
  height: var(--tray-h);
  display: flex;
  gap: 14px;
  padding: 10px 16px 0 20px;
  border-top: 1px solid var(--line);
  background: var(--surface-1);
  white-space: nowrap;
  user-select: none;
  container-type: inline-size;
  &:deep(h2),
  .tray-token > p {
    height: 24px;
  }
}
.tray-types {
  display: grid;
  grid-template-rows: 32px 32px;
  grid-template-columns: repeat(var(--across), auto);
  gap: 4px;
  margin-top: 24px;
  button {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 0 9px 0 8px;
    border-radius: var(--r-control);
    background: var(--surface-2);
    color: var(--text-2);
    font-size: var(--fs-xs);
    font-weight: var(--fw-medium);
  }
  button:hover,
  [aria-pressed='true'] {
    background: var(--surface-3);
    color: var(--text);
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  svg.lucide {
    width: 14px;
    height: 14px;
  }
  @container (max-width: 880px) {
    span {
      display: none;
    }
  }
}
.tray-options {
  display: grid;
  align-content: end;
  gap: 2px;
  padding-bottom: 12px;
  font-size: var(--fs-xs);
  font-weight: var(--fw-medium);
  color: var(--text-2);
  & > :deep(*) {
    min-height: 22px;
  }
}
.tray-token {
  text-align: center;
  [aria-pressed='true'] {
    outline: 1.5px dashed var(--text-2);
    outline-offset: 2px;
  }
}
.tray-weapons {
  flex: 1;
  min-width: 0;
  margin-bottom: 8px;
  padding-left: 14px;
  border-left: 1px solid var(--line-2);
}
</style>
