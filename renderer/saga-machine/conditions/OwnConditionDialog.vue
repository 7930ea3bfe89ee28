<script setup lang="ts">
import { ref } from 'vue'
import { addEffect } from '@shared/api/commands/actions'
import type { Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import type { Ending } from '@shared/rules/saga-machine/conditions/effects'
import { STATS, type Stat } from '@shared/rules/saga-machine/names'
import { trySend } from '../../campaign/writes'
import OwnConditionShell from '../../encounter/inspector/OwnConditionShell.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import PhraseText from '../../ui/PhraseText'

const { who } = defineProps<{ who: Id[] }>()
const emit = defineEmits<{ close: [] }>()

const KINDS = [
  [null, 'A reminder'],
  ['boon', '⊕ Boon'],
  ['bane', '⊖ Bane'],
] as const
const ENDINGS = [
  ['turn', 'Some turns'],
  ['encounter', 'This fight'],
  ['removed', 'Until removed'],
] as const

const kind = ref<'boon' | 'bane' | null>(null)
const count = ref(1)
const stats = ref<Stat[]>([...STATS])
const until = ref<Ending>('turn')
const turns = ref(1)

function add(own: { title: string; seen: boolean }) {
  const traits = kind.value ? [{ kind: kind.value, stats: stats.value, count: count.value }] : []
  return trySend(addEffect, { who, effect: { ...own, traits, until: until.value, turns: turns.value } })
}
</script>

<template>
  <OwnConditionShell example="Aiming" :add @close="emit('close')">
    <div class="field">
      <span>Effect</span>
      <div class="line">
        <ChoiceSwitch v-slot="{ label }" v-model="kind" :choices="KINDS" aria-label="Effect"
          ><PhraseText :of="label"
        /></ChoiceSwitch>
        <NumberStepper v-if="kind" v-model="count" :label="`${kind}s`" :least="1" :most="10" />
      </div>
    </div>
    <div v-if="kind" class="line own-stats" role="group" aria-label="Stats">
      <label v-for="stat in STATS" :key="stat" class="tick"
        ><input v-model="stats" type="checkbox" :value="stat" />{{ capitalised(stat) }}</label
      >
    </div>
    <div class="field">
      <span>Lasts</span>
      <div class="line">
        <ChoiceSwitch v-model="until" :choices="ENDINGS" aria-label="Lasts" />
        <NumberStepper v-if="until === 'turn'" v-model="turns" label="turns" :least="1" />
      </div>
    </div>
  </OwnConditionShell>
</template>

<style scoped>
.own-stats {
  flex-wrap: wrap;
  justify-content: space-between;
}
</style>
