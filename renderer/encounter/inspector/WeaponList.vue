<script setup lang="ts">
import DragHandle from '../drag/DragHandle.vue'
import HitToken from '../drag/HitToken.vue'
import type { RackedWeapon } from '../drag/WeaponRack.vue'
import { vExplain } from '../../ui/explain'

/** The inspected character's weapons, which can be dragged whether or not it is their turn. */
defineProps<{ weapons: RackedWeapon[] }>()
</script>

<template>
  <section v-if="weapons.length" class="panel weapon-list" aria-label="Weapons">
    <DragHandle
      v-for="({ payload, name, value, caption, explain, ammo }, place) in weapons"
      :key="place"
      v-slot="{ held }"
      v-explain="explain"
      :payload
    >
      <HitToken small :value :lit="held" />
      <b class="clipped" dir="auto">{{ name }}</b>
      <span class="small quiet clipped">{{ caption }}{{ ammo ? ` · ${ammo.text} left` : '' }}</span>
    </DragHandle>
  </section>
</template>

<style scoped>
.weapon-list {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 3px;
  > .drag-handle {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 6px;
    padding: 2px 4px;
    border-radius: var(--r-control);
    background: var(--surface-2);
    line-height: 16px;
    &:hover {
      background: var(--surface-3);
    }
  }
  .hit-token.weapon {
    grid-row: span 2;
    width: 28px;
    height: 28px;
    & :deep(b) {
      font-size: var(--fs-sm);
    }
  }
}
</style>
