<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/engine/records'
import { capitalised } from '@shared/engine/text/phrase'
import { sagaMachine } from '@shared/rules/saga-machine/rule-set'
import { STATS, type Stat } from '@shared/rules/saga-machine/names'
import OwnConditionShell from '../../encounter/inspector/OwnConditionShell.vue'
import ChoiceSwitch from '../../ui/ChoiceSwitch.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import PhraseText from '../../ui/PhraseText'

const { saved } = defineProps<{ who: Id[]; saved?: object }>()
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

const was = saved && sagaMachine.actions.effect.parse(saved)
const boon = was?.traits.find((trait) => 'stats' in trait)
const otherTraits = was?.traits.filter((trait) => trait !== boon) ?? []

const kind = ref(boon?.kind ?? null)
const count = ref(boon?.count ?? 1)
const stats = ref<Stat[]>(boon?.stats ?? [...STATS])
const until = ref(was?.until ?? 'turn')
const turns = ref(was?.turns ?? 1)

const fields = computed(() => ({
  traits: [...(kind.value ? [{ kind: kind.value, stats: stats.value, count: count.value }] : []), ...otherTraits],
  until: until.value,
  turns: turns.value,
}))

/** An effect that acts over time is not meant to end with the next turn, which is only the default. */
const letItLast = () => until.value === 'turn' && turns.value === 1 && (until.value = 'removed')
</script>

<template>
  <OwnConditionShell example="Aiming" :who :saved="was" :fields @timed="letItLast" @close="emit('close')">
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
