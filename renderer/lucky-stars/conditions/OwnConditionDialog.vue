<script setup lang="ts">
import { reactive, ref } from 'vue'
import { addEffect } from '@shared/api/commands/actions'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { ATTRIBUTES } from '@shared/rules/lucky-stars/names'
import { effectSchema } from '@shared/rules/lucky-stars/sheet/state'
import { trySend } from '../../campaign/writes'
import OwnConditionShell from '../../encounter/inspector/OwnConditionShell.vue'
import NumberStepper from '../../ui/NumberStepper.vue'

const { who } = defineProps<{ who: Id[] }>()
const emit = defineEmits<{ close: [] }>()

const NUMBERS = { rolls: 'Rolls', ap: 'AP', def: 'Max DEF', speed: 'Speed' } as const

const effect = reactive(effectSchema.omit({ title: true }).parse({}))
const timed = ref(true)
const rounds = ref(1)

function add(own: { title: string; seen: boolean }) {
  const timer = timed.value ? { rounds: rounds.value } : null
  return trySend(addEffect, { who, effect: { ...effect, ...own, attributes: { ...effect.attributes }, timer } })
}
</script>

<template>
  <OwnConditionShell example="Dazzled" :add @close="emit('close')">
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
  grid-template-columns: repeat(4, 1fr);
  gap: var(--sp-2);
  justify-items: start;
}
</style>
