<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { useCampaign } from '../campaign/store'
import { redo, undo } from '../campaign/writes'

const { records } = useCampaign()
</script>

<template>
  <div class="undo-buttons">
    <button
      class="btn ghost undo"
      :disabled="!records.undo"
      :data-explain="records.undo ? `Undo ${records.undo}` : undefined"
      @click="undo()"
    >
      <Undo2 /><span class="clipped"><b>Undo</b> {{ records.undo }}</span>
    </button>
    <button
      v-if="records.redo"
      class="btn ghost icon"
      :aria-label="`Redo ${records.redo}`"
      :data-explain="`Redo ${records.redo}`"
      @click="redo"
    >
      <Redo2 />
    </button>
  </div>
</template>

<style scoped>
.undo-buttons {
  flex: 1 1 0;
  min-width: 112px;
  display: flex;
  justify-content: flex-end;
  .undo {
    flex: 0 1 auto;
    min-width: 0;
    font-weight: var(--fw-regular);
  }
  .undo b {
    font-weight: var(--fw-medium);
  }
  .undo:enabled b {
    color: var(--text);
  }
}
</style>
