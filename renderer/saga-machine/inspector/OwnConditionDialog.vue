<script setup lang="ts">
import { ref } from 'vue'
import { capitalised } from '@shared/engine/phrase'
import type { Id } from '@shared/engine/records'
import { addEffect } from '@shared/rules/saga-machine/commands/conditions'
import type { Ending } from '@shared/rules/saga-machine/effects'
import { STATS, type Stat } from '@shared/rules/saga-machine/names'
import { trySend } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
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
  ['turn', 'Some of her turns'],
  ['encounter', 'This fight'],
  ['removed', 'Until removed'],
] as const

const title = ref('')
const kind = ref<'boon' | 'bane' | null>(null)
const count = ref(1)
const stats = ref<Stat[]>([...STATS])
const until = ref<Ending>('turn')
const turns = ref(1)
const problem = ref('')

async function add() {
  const traits = kind.value ? [{ kind: kind.value, stats: stats.value, count: count.value }] : []
  const reply = await trySend(addEffect, {
    who,
    effect: { title: title.value, traits, until: until.value, turns: turns.value },
  })
  if (reply.ok) emit('close')
  else problem.value = reply.error
}
</script>

<template>
  <AppDialog title="A condition of your own" @close="emit('close')">
    <form id="own-condition" class="stack" @submit.prevent="add">
      <label class="field"
        ><span>Name</span><input v-model="title" class="input" placeholder="Aiming" dir="auto" autofocus
      /></label>
      <div class="field">
        <span>Effect</span>
        <div class="line">
          <div class="switch" role="group" aria-label="Effect">
            <button
              v-for="[id, label] in KINDS"
              :key="label"
              type="button"
              :aria-pressed="kind === id"
              @click="kind = id"
            >
              <PhraseText :of="label" />
            </button>
          </div>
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
          <div class="switch" role="group" aria-label="Lasts">
            <button
              v-for="[id, label] in ENDINGS"
              :key="id"
              type="button"
              :aria-pressed="until === id"
              @click="until = id"
            >
              {{ label }}
            </button>
          </div>
          <NumberStepper v-if="until === 'turn'" v-model="turns" label="turns" :least="1" />
        </div>
      </div>
    </form>
    <template #footer>
      <p class="problem" role="alert">{{ problem }}</p>
      <button class="btn primary push" form="own-condition">Add condition</button>
    </template>
  </AppDialog>
</template>

<style>
.own-stats {
  flex-wrap: wrap;
  justify-content: space-between;
}
</style>
