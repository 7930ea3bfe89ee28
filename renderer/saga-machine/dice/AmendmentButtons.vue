<script setup lang="ts">
import { withKey } from '../../actions/keys'
import PhraseText from '../../ui/PhraseText'
import type { Amendment } from './amendments'

/** `keyless` where their shortcuts do not reach. */
defineProps<{ amendments: Amendment[]; keyless?: boolean }>()
</script>

<template>
  <button
    v-for="{ id, word, figure, label, keys, explain, disabled, checked, run } in amendments"
    :key="id"
    type="button"
    class="btn compact amendment"
    :class="{ icon: word.length === 1 }"
    :aria-label="label"
    :aria-pressed="checked"
    :disabled
    :data-explain="keyless || disabled ? explain : withKey(explain ?? label, keys)"
    @click="run"
  >
    <PhraseText :of="word" /><span v-if="figure" class="quiet amendment-figure">{{ figure }}</span>
  </button>
</template>

<style scoped>
.btn.amendment.icon {
  font-size: var(--fs-lg);
}
</style>
