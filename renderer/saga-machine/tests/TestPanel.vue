<script setup lang="ts">
import { ChevronDown, Dices, Pin, UserPlus } from '@lucide/vue'
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import { LIMITS } from '@shared/engine/limits'
import { serialOf, type Id } from '@shared/engine/records'
import { pinTest, test } from '@shared/rules/saga-machine/commands/tests'
import { useLedger } from '../../encounter/ledger'
import { trySend } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import AppMenu from '../../ui/AppMenu.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { useSaga } from '../records'
import ExtendedTestRow from './ExtendedTestRow.vue'
import NotationField from './NotationField.vue'
import { useTestDraft } from './test-draft'
import { useTestPanel } from './test-panel'
import TestBuilder from './TestBuilder.vue'
import TesterRow from './TesterRow.vue'

const emit = defineEmits<{ close: [] }>()
const records = useSaga()
const panel = useTestPanel()
const draft = reactive(useTestDraft(panel.typed, useLedger().subjects))
const field = useTemplateRef('field')
const refusal = ref('')

/** The serial of the command that rolled the test as it now reads. Undo takes its lines away again. */
const rolled = ref<number | null>(null)
const results = computed(() => records.feed.filter(({ id }) => serialOf(id) === rolled.value))
const resultsOf = (id: Id): JournalLine[] => results.value.filter(({ who }) => who[0] === id)
let sending = false

watch(
  () => JSON.stringify([draft.typed, draft.name, draft.modifier, draft.chosen, draft.opponentId, draft.ticked]),
  () => {
    rolled.value = null
    refusal.value = ''
  },
)

async function submit(command: typeof test | typeof pinTest): Promise<boolean> {
  field.value?.focus()
  if (draft.misreading || sending) return false
  sending = true
  const reply = await trySend(command, () => {
    rolled.value = records.revision + 1
    return draft.input
  }).finally(() => (sending = false))
  refusal.value = reply.ok ? '' : reply.error
  if (reply.ok) panel.typed = draft.typed
  return reply.ok
}

const pin = async () => (await submit(pinTest)) && emit('close')
const goOn = () => (results.value.length ? emit('close') : submit(test))

function press(event: KeyboardEvent) {
  if (!(event.target instanceof HTMLInputElement)) return
  event.preventDefault()
  if (!event.repeat) void goOn()
}

const party = () => draft.able.filter(({ side, away }) => side === 'party' && !away).map(({ id }) => id)
const others = () => draft.able.filter(({ id }) => !draft.chosen.includes(id))

const testerMenu = () => [
  { label: 'The whole party', run: () => (draft.chosen = party()) },
  ...others().map(({ id, name }) => ({ label: name, run: () => draft.chosen.push(id) })),
]
const opponentMenu = () =>
  draft.able
    .filter(({ id }) => draft.chosen.length > 1 || id !== draft.chosen[0])
    .map(({ id, name }) => ({ label: name, checked: id === draft.opponentId, run: () => (draft.opponentId = id) }))
</script>

<template>
  <AppDialog title="Test" :width="840" @close="emit('close')">
    <template #aside>
      <input
        v-model="draft.name"
        class="input test-name"
        dir="auto"
        aria-label="What it is for"
        placeholder="What it is for (optional)"
        :maxlength="LIMITS.name"
        @keydown.enter="press"
      />
    </template>
    <div class="stack" @keydown.enter="press">
      <NotationField ref="field" v-model="draft.typed" :misreading="draft.misreading" />
      <TestBuilder :test="draft.test" :skills="draft.skills" @change="draft.change">
        <span class="small quiet test-modifier">Modifier</span>
        <NumberStepper v-model="draft.modifier" label="Modifier" :least="-LIMITS.score" />
      </TestBuilder>
      <ul aria-label="Who is tested" aria-live="polite">
        <TesterRow
          v-for="{ character, spec, odds } in draft.testers"
          :key="character.id"
          :model-value="draft.ticked[character.id] ?? []"
          :character
          :spec
          :odds
          :results="resultsOf(character.id)"
          @update:model-value="draft.ticked[character.id] = $event"
          @remove="draft.chosen = draft.chosen.filter((id) => id !== character.id)"
        />
        <TesterRow
          v-if="draft.opponent"
          :model-value="draft.ticked[draft.opponent.id] ?? []"
          :character="draft.opponent"
          :spec="draft.opposing"
          note="opposes"
          :results="resultsOf(draft.opponent.id)"
          @update:model-value="draft.ticked[draft.opponentId ?? 0] = $event"
          @remove="draft.opponentId = null"
        />
      </ul>
      <p v-if="!draft.testers.length" class="quiet">Nobody is tested yet. Add someone below.</p>
      <section v-if="records.campaign.props.extendedTests.length" aria-label="Extended tests">
        <h3 class="label">Extended tests</h3>
        <ul>
          <ExtendedTestRow v-for="extended in records.campaign.props.extendedTests" :key="extended.id" :extended />
        </ul>
      </section>
    </div>
    <template #footer>
      <AppMenu label="Add someone" :items="testerMenu">
        <button class="btn"><UserPlus />Add someone</button>
      </AppMenu>
      <AppMenu v-if="draft.test.versus" label="Opponent" :items="opponentMenu">
        <button class="btn">{{ draft.opponent ? 'Another opponent' : 'Choose the opponent' }}<ChevronDown /></button>
      </AppMenu>
      <p class="problem test-refusal" role="alert">{{ refusal }}</p>
      <button v-if="draft.test.extended && !results.length" class="btn" @click="pin"><Pin />Pin for later</button>
      <button v-if="results.length && !draft.test.extended" class="btn" @click="submit(test)">Roll again</button>
      <button class="btn primary" @click="goOn">
        <template v-if="results.length">Done</template><template v-else><Dices />Roll</template><kbd>Enter</kbd>
      </button>
    </template>
  </AppDialog>
</template>

<style>
.test-name {
  width: 260px;
}
.test-modifier {
  margin: 0 var(--sp-1) 0 var(--sp-3);
}
.test-refusal {
  flex: 1;
  text-align: right;
}
</style>
