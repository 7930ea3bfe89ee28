<script setup lang="ts">
import { Route } from '@lucide/vue'
import { computed } from 'vue'
import { AS_PLANNED, restOutlook } from '@shared/downtime/night'
import { useCampaign, worldOf } from '../../campaign/store'
import { useDowntimeView } from '../use-view'

/** Asks what kind of rest the nights in the next `minutes` are, and says for whom the answer would differ. */
const { minutes } = defineProps<{ label: string; minutes: number; disabled?: boolean }>()
const emit = defineEmits<{ choose: [rest: string] }>()
const { rules } = useCampaign()
const view = useDowntimeView()
const outlook = computed(() => restOutlook(worldOf(rules), minutes))
</script>

<template>
  <div class="rest-choice" role="group" :aria-label="label">
    <template v-if="outlook.planned">
      <button type="button" class="btn as-planned" autofocus :disabled @click="emit('choose', AS_PLANNED)">
        <span class="line"><Route />As planned</span>
        <span class="small quiet">{{ outlook.planned }}</span>
      </button>
      <p class="small soft">Or the same for everyone, in place of what the plan has:</p>
    </template>
    <button
      v-for="(rest, i) in rules.downtime.rests"
      :key="rest.id"
      type="button"
      class="btn"
      :autofocus="!i && !outlook.planned"
      :disabled
      @click="emit('choose', rest.id)"
    >
      <span class="line"><component :is="view?.restIcons[i] ?? 'i'" />{{ rest.label }}</span>
      <span class="small quiet">{{ rest.effect }}</span>
    </button>
    <p v-for="limit in outlook.limits" :key="limit" class="small soft">{{ limit }}</p>
  </div>
</template>

<style scoped>
.rest-choice {
  display: flex;
  flex-wrap: wrap;
  gap: var(--sp-2);
  .btn {
    flex: 1 1 0;
    height: auto;
    min-height: 52px;
    flex-direction: column;
    gap: 0;
  }
  .btn.as-planned,
  > p {
    flex-basis: 100%;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .btn.as-planned {
    padding-block: 6px;
  }
  .small {
    font-weight: var(--fw-regular);
  }
}
</style>
