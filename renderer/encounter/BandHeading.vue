<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../campaign/store'
import type { Band } from './ledger-slots'

const { band } = defineProps<{ band: Band }>()
const { records } = useCampaign()

// Capitals, except for the plural of an abbreviation: NPCs.
const heading = computed(() => (/[A-Z]s$/.test(band.label) ? band.label : band.label.toUpperCase()))

const progress = computed(() => {
  if (!records.encounter) return ''
  const acted = new Set(records.encounter.acted)
  const done = band.able.filter((id) => acted.has(id)).length
  const all = band.able.length
  if (done === all) return all ? 'all acted' : 'nobody'
  return done ? `${done} of ${all} acted` : `${all} to act`
})
</script>

<template>
  <div class="ledger-band" role="row">
    <span role="rowheader"
      ><b class="label">{{ heading }}</b> <span class="small quiet">{{ progress }}</span></span
    >
  </div>
</template>

<style>
.ledger-band {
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
