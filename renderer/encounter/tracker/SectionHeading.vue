<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../../campaign/store'
import type { Section } from './slots'

const { section } = defineProps<{ section: Section }>()
const { records } = useCampaign()

// Capitals, except for the plural of an abbreviation: NPCs.
const heading = computed(() => (/[A-Z]s$/.test(section.label) ? section.label : section.label.toUpperCase()))

const progress = computed(() => {
  if (!records.encounter) return ''
  const acted = new Set(records.encounter.acted)
  const done = section.able.filter((id) => acted.has(id)).length
  const all = section.able.length
  if (done === all) return all ? 'all acted' : 'nobody'
  return done ? `${done} of ${all} acted` : `${all} to act`
})
</script>

<template>
  <div class="tracker-section" role="row">
    <span role="rowheader"
      ><b class="label">{{ heading }}</b> <span class="small quiet">{{ progress }}</span></span
    >
  </div>
</template>

<style scoped>
.tracker-section {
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
