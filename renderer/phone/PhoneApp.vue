<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import JoinScreen from './JoinScreen.vue'
import { online, remark, screen } from './link'
import PlayScreen from './PlayScreen.vue'

const PlayerDisplay = defineAsyncComponent(() => import('../players/PlayerDisplay.vue'))

// Waking takes a moment, which is not worth a warning.
const wasOnline = refDebounced(online, 1_000)
</script>

<template>
  <PlayerDisplay v-if="screen?.stage === 'display'" :view="screen.view" />
  <div v-else class="phone">
    <PlayScreen v-if="screen?.stage === 'playing' && screen.view" :view="screen.view" />
    <JoinScreen v-else />
  </div>
  <div class="phone-remarks" role="status">
    <p v-if="screen && !online && !wasOnline" class="floating line">
      <WifiOff />Reconnecting. This may be out of date.
    </p>
    <p v-else-if="remark" class="floating">{{ remark }}</p>
  </div>
</template>

<style scoped>
.phone-remarks {
  position: fixed;
  z-index: 5;
  inset: auto var(--sp-4) calc(68px + env(safe-area-inset-bottom));
  display: grid;
  justify-items: center;
  pointer-events: none;
  p {
    padding: 10px 14px;
    font-size: var(--fs-md);
    background: var(--surface-3);
  }
}
</style>
