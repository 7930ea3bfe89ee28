<script setup lang="ts">
import { useCampaign } from '../../campaign/store'
import type { DowntimeView } from '../view'

/** Asks what kind of rest a night was. */
defineProps<{ label: string; view: DowntimeView | null; disabled?: boolean }>()
const emit = defineEmits<{ choose: [rest: string] }>()
const { rests } = useCampaign().rules.downtime
</script>

<template>
  <div class="rest-choice" role="group" :aria-label="label">
    <button
      v-for="(rest, i) in rests"
      :key="rest.id"
      type="button"
      class="btn"
      :autofocus="!i"
      :disabled
      @click="emit('choose', rest.id)"
    >
      <span class="line"><component :is="view?.restIcons[i] ?? 'i'" />{{ rest.label }}</span>
      <span class="small quiet">{{ rest.effect }}</span>
    </button>
  </div>
</template>

<style>
.rest-choice {
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
  gap: var(--sp-2);
  .btn {
    height: 52px;
    flex-direction: column;
    gap: 0;
  }
  .small {
    font-weight: var(--fw-regular);
  }
}
</style>
