<script setup lang="ts">
import { useActions } from '../../actions/actions'
import { useDrag, type DragPayload } from './drag'
import HitToken from './HitToken.vue'
import DragHandle from './DragHandle.vue'

export interface RackedWeapon {
  payload: DragPayload
  name: string
  value: number | string
  caption: string
  explain: string
}

/** With `keyed`, W takes up each of them in turn. */
const { weapons, keyed = false } = defineProps<{ weapons: RackedWeapon[]; keyed?: boolean }>()
const drag = useDrag()

function takeNext() {
  const next = weapons[(weapons.findIndex(({ payload }) => payload.id === drag.held?.payload.id) + 1) % weapons.length]
  if (next) drag.hold(next.payload, 'armed')
}

useActions(() =>
  keyed
    ? [
        {
          id: 'weapon.next',
          label: 'Take up the next weapon',
          group: 'Damage',
          keys: ['W'],
          disabled: !weapons.length,
          run: takeNext,
        },
      ]
    : [],
)
</script>

<template>
  <div class="weapon-rack">
    <DragHandle
      v-for="({ payload, name, value, caption, explain }, place) in weapons"
      :key="place"
      v-slot="{ held }"
      :payload
      :aria-label="name"
      :data-explain="explain"
    >
      <HitToken small :value :lit="held" />
      <b class="clipped" dir="auto">{{ name }}</b>
      <span class="quiet clipped">{{ caption }}</span>
    </DragHandle>
  </div>
</template>

<style scoped>
.weapon-rack {
  display: flex;
  gap: var(--sp-1);
  margin-block: -3px;
  overflow: auto hidden;
  > button {
    flex: 1 0 52px;
    max-width: 92px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    font-size: var(--fs-xs);
    line-height: 14px;
    padding-block: 3px;
    outline-offset: -2px;
    > :deep(*) {
      max-width: 100%;
      overflow: clip visible;
    }
  }
  .hit-token {
    margin-bottom: 2px;
  }
}
</style>
