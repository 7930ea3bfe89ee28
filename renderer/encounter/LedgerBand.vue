<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/engine/records'
import { useCampaign } from '../campaign/store'
import { useAim } from './aim'
import CombatantRow, { type RowStatus } from './CombatantRow.vue'
import { useLedger } from './ledger'

const { rows, label } = defineProps<{ id: string; label: string; rows: Id[] }>()
const store = useCampaign()
const ledger = useLedger()
const aim = useAim()

// Capitals, except for the plural of an abbreviation: NPCs.
const heading = computed(() => (/[A-Z]s$/.test(label) ? label : label.toUpperCase()))
const acted = computed(() => new Set(store.records.encounter?.acted))
const selected = computed(() => new Set(ledger.selected))

function statusOf(id: Id): RowStatus {
  const { encounter } = store.records
  if (!encounter) return 'resting'
  return encounter.withdrawn[id] ?? (encounter.turn === id ? 'active' : acted.value.has(id) ? 'acted' : 'waiting')
}

const able = computed(() =>
  rows.filter((id) => {
    const character = store.records.characters.get(id)
    return character && store.rules.turns.getsTurns(character)
  }),
)

const progress = computed(() => {
  const { encounter } = store.records
  if (!encounter) return ''
  const present = able.value.filter((id) => !encounter.withdrawn[id])
  const done = present.filter((id) => acted.value.has(id)).length
  if (!present.length) return 'nobody'
  return done === present.length
    ? 'all acted'
    : done
      ? `${done} of ${present.length} acted`
      : `${present.length} to act`
})
</script>

<template>
  <div role="rowgroup" :data-band="id">
    <div class="ledger-band" role="row">
      <span role="rowheader"
        ><b class="label">{{ heading }}</b> <span class="small quiet">{{ progress }}</span></span
      >
    </div>
    <CombatantRow
      v-for="row in rows"
      :id="row"
      :key="row"
      :status="statusOf(row)"
      :selected="selected.has(row)"
      :inspected="ledger.inspectedId === row"
      :preview="aim.previews.get(row)"
    />
  </div>
</template>

<style>
.ledger-band {
  height: var(--band-h);
  display: flex;
  align-items: center;
  gap: 10px;
  padding-left: 12px;
  white-space: nowrap;
  .label {
    text-transform: none;
    margin-right: 6px;
    color: var(--text);
  }
  &::after {
    content: '';
    flex: 1;
    height: 1px;
    background: var(--line-2);
  }
}
</style>
