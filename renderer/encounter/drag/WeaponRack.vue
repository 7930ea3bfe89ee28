<script setup lang="ts">
import { computed } from 'vue'
import { useActions } from '../../actions/actions'
import { keysOf } from '../../actions/common-keys'
import { vExplain } from '../../ui/explain'
import { useDrag, type DragPayload } from './drag'
import { useGroupWeapons } from './group-weapon'
import HitToken from './HitToken.vue'
import DragHandle from './DragHandle.vue'

export interface RackedWeapon {
  payload: DragPayload
  name: string
  value: number | string
  caption: string
  explain(): string
  /** What is left in it, shown on its token. A click there reloads, if it can be reloaded. */
  ammo?: { text: string; empty: boolean; explain: string; reload?(): unknown }
}

/** With `keyed` it is the tray's rack: W takes up each of them in turn, and a group attacks with them together. */
const { weapons, keyed = false } = defineProps<{ weapons: RackedWeapon[]; keyed?: boolean }>()
const drag = useDrag()
const { forGroup } = useGroupWeapons()
const racked = computed(() => (keyed ? weapons.map(forGroup) : weapons))

function takeNext() {
  const next =
    racked.value[(weapons.findIndex(({ payload }) => payload.id === drag.held?.payload.id) + 1) % weapons.length]
  if (next) drag.hold(next.payload, 'armed')
}

useActions(() =>
  keyed
    ? [
        {
          id: 'weapon.next',
          label: 'Take up the next weapon',
          group: 'Damage',
          keys: keysOf('weapon.next'),
          disabled: !weapons.length,
          run: takeNext,
        },
      ]
    : [],
)
</script>

<template>
  <div class="weapon-rack">
    <div v-for="({ payload, name, value, caption, explain, ammo }, place) in racked" :key="place" class="racked">
      <DragHandle v-slot="{ held }" v-explain="explain" :payload :aria-label="name">
        <HitToken small :value :lit="held" />
        <b class="clipped" dir="auto">{{ name }}</b>
        <span class="quiet clipped">{{ caption }}</span>
      </DragHandle>
      <button
        v-if="ammo"
        class="ammo"
        :class="{ empty: ammo.empty }"
        :aria-label="`Reload, ${ammo.text} left`"
        :aria-description="name"
        :aria-disabled="!ammo.reload"
        :data-explain="ammo.explain"
        @click="ammo.reload?.()"
      >
        <span>{{ ammo.text }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.weapon-rack {
  display: flex;
  gap: var(--sp-1);
  margin-block: -3px;
  overflow: auto hidden;
  .racked {
    position: relative;
    flex: 1 0 42px;
    min-width: 0;
    max-width: 92px;
  }
  .drag-handle {
    width: 100%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    font-size: var(--fs-xs);
    line-height: 14px;
    padding-block: 3px;
    outline-offset: -2px;
    & > :deep(*) {
      max-width: 100%;
      overflow: clip visible;
    }
  }
  .hit-token {
    margin-bottom: 2px;
  }
  @container (max-width: 660px) {
    .racked {
      flex-basis: 32px;
    }
    .hit-token.weapon {
      width: 32px;
      height: 32px;
      margin-top: 8px;
    }
  }
}
.ammo {
  position: absolute;
  top: 0;
  left: min(50% + 6px, 100% - 26px);
  min-width: 26px;
  height: 24px;
  display: flex;
  align-items: start;
  padding-top: 1px;
  font-size: var(--fs-xs);
  font-weight: var(--fw-strong);
  line-height: 15px;
  span {
    min-width: 20px;
    padding: 0 3px;
    text-align: center;
    border-radius: 8px;
    color: var(--text);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  &[aria-disabled='true'] {
    cursor: default;
  }
  &[aria-disabled='false']:hover span {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  &.empty span {
    box-shadow: inset 0 0 0 1.5px var(--wound);
  }
}
</style>
