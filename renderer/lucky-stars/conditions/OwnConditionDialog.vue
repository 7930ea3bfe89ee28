<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { ATTRIBUTES } from '@shared/rules/lucky-stars/names'
import { effectSchema } from '@shared/rules/lucky-stars/sheet/state'
import OwnConditionShell from '../../encounter/inspector/OwnConditionShell.vue'
import NumberStepper from '../../ui/NumberStepper.vue'

const { saved } = defineProps<{ who: Id[]; saved?: object }>()
const emit = defineEmits<{ close: [] }>()

const NUMBERS = { rolls: 'Rolls', ap: 'AP', def: 'Max DEF', speed: 'Speed' } as const

const was = saved && effectSchema.parse(saved)
const effect = reactive(effectSchema.omit({ title: true }).parse(was ?? {}))
const timed = ref(!was || was.timer !== null)
const rounds = ref(was?.timer?.rounds ?? 1)

const fields = computed(() => ({ ...effect, timer: timed.value ? { rounds: rounds.value } : null }))

/** An effect that acts over time is not meant to end after one round, which is only the default. */
const letItLast = () => rounds.value === 1 && (timed.value = false)
</script>

<template>
  <OwnConditionShell example="Dazzled" :who :saved="was" :fields @timed="letItLast" @close="emit('close')">
    <label class="field"><span>What it means</span><input v-model="effect.note" class="input" dir="auto" /></label>
    <div class="effect-numbers">
      <div v-for="name in ATTRIBUTES" :key="name" class="field">
        <span>{{ name.toUpperCase() }}</span>
        <NumberStepper v-model="effect.attributes[name]" :label="name.toUpperCase()" :least="-LIMITS.score" />
      </div>
      <div v-for="(label, name) in NUMBERS" :key="name" class="field">
        <span>{{ label }}</span>
        <NumberStepper v-model="effect[name]" :label :least="-LIMITS.score" />
      </div>
    </div>
    <label class="tick"><input v-model="effect.exposes" type="checkbox" />Δ Attackers are offered an advantage</label>
    <div class="line">
      <label class="tick"><input v-model="timed" type="checkbox" />Ends after some rounds</label>
      <NumberStepper v-if="timed" v-model="rounds" label="rounds" :least="1" />
    </div>
  </OwnConditionShell>
</template>

<style scoped>
.effect-numbers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(84px, 1fr));
  gap: var(--sp-2);
  justify-items: start;
}
</style>
