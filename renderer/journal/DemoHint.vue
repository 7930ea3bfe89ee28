<script setup lang="ts">
import { computed, watch } from 'vue'
import ShortcutKey from '../actions/ShortcutKey.vue'
import { useCampaign } from '../campaign/store'
import { HINTS, hintsTaken } from './demo-hints'

const { records } = useCampaign()
const hint = computed(() => HINTS[hintsTaken.value])

// A hint is taken by doing what it says, and not by having done it before.
watch(
  () => ({ step: hintsTaken.value, mark: hint.value?.mark(records) }),
  (now, before) => now.step === before.step && now.mark && now.mark !== before.mark && hintsTaken.value++,
)
</script>

<template>
  <section v-if="hint" class="panel ruled demo-hint" aria-label="Hint">
    <h2 class="label">
      Try this<i>{{ hintsTaken + 1 }} of {{ HINTS.length }}</i>
      <button class="link push" @click="hintsTaken = HINTS.length">No more hints</button>
    </h2>
    <p class="small" aria-live="polite">{{ hint.before }} <ShortcutKey :keys="hint.keys?.()" /> {{ hint.after }}</p>
  </section>
</template>

<style scoped>
.demo-hint.ruled {
  flex: none;
  min-height: 74px;
  padding-block: var(--sp-2) var(--sp-1);
  background: var(--surface-3);
  box-shadow: inset 3px 0 var(--accent);
  h2 {
    color: var(--text);
  }
  h2 i {
    color: var(--text-2);
  }
  p {
    line-height: 18px;
  }
  kbd {
    background: var(--surface-1);
    color: var(--text);
  }
}
</style>
