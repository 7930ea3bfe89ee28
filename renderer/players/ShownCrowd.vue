<script setup lang="ts">
import type { CrowdPart } from '@shared/players/crowds'

defineProps<{ parts: CrowdPart[] }>()
</script>

<template>
  <span class="shown-crowd">
    <span v-for="{ health, out, count, copies } in parts" :key="health" :class="{ out }">
      <span class="soft">{{ health }}{{ copies.length ? ' ' : `: ${count}` }}</span>
      <template v-for="{ name, place } in copies" :key="name">
        <bdi :class="{ acted: place === 'acted' }">{{ name }}</bdi>{{ ' ' }}
      </template>
    </span>
  </span>
</template>

<style scoped>
.shown-crowd {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25em 0.9em;
  padding-block: 0.2em;
  font-size: 0.85em;
  > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.18em;
  }
  .soft {
    margin-right: 0.25em;
  }
  bdi {
    min-width: 1.7em;
    padding: 0 0.25em;
    text-align: center;
    font-size: 0.9em;
    font-weight: var(--fw-strong);
    border-radius: 0.25em;
    background: var(--surface-2);
    box-shadow: inset 0 0 0 1px var(--line-3);
  }
  .acted,
  .out bdi {
    font-weight: var(--fw-regular);
    color: var(--text-3);
    background: none;
    box-shadow: inset 0 0 0 1px var(--line-2);
  }
  .out bdi {
    text-decoration: line-through;
  }
}
</style>
