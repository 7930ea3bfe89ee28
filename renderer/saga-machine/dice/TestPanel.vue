<script setup lang="ts">
import { ChevronDown, Dices, Pin, UserPlus } from '@lucide/vue'
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import type { JournalLine } from '@shared/engine/journal'
import type { Id } from '@shared/engine/records'
import { LIMITS } from '@shared/engine/records/limits'
import { pinTest, test } from '@shared/rules/saga-machine/dice/test-commands'
import { useTracker } from '../../encounter/tracker/tracker'
import { trySend } from '../../campaign/writes'
import AppDialog from '../../ui/AppDialog.vue'
import NumberStepper from '../../ui/NumberStepper.vue'
import { useSaga } from '../records'
import ExtendedTestRow from './ExtendedTestRow.vue'
import NotationField from './NotationField.vue'
import { useTestDraft } from './test-draft'
import { useTestPanel } from './test-panel'
import TestBuilder from './TestBuilder.vue'
import TesterPicker from './TesterPicker.vue'
import TesterRow from './TesterRow.vue'

const emit = defineEmits<{ close: [] }>()
const records = useSaga()
const panel = useTestPanel()
const draft = reactive(useTestDraft(panel.typed, useTracker().subjects))
const field = useTemplateRef('field')
const refusal = ref('')
const choosingOpponent = ref(false)

/** The command that rolled the test as it now reads. Undo takes its lines away again. */
const rolled = ref<number | null>(null)
const results = computed(() => records.feed.filter((one) => one.commandId === rolled.value))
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
  choosingOpponent.value = !draft.misreading && draft.test.versus !== null && !draft.opponent
  if (choosingOpponent.value) return false
  field.value?.focus()
  if (draft.misreading || sending) return false
  sending = true
  const reply = await trySend(command, () => draft.input).finally(() => (sending = false))
  refusal.value = reply.ok ? '' : reply.error
  rolled.value = reply.ok ? reply.value.commandId : null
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

function addParty() {
  const party = [...records.characters.values()].filter(({ side, away }) => side === 'party' && !away)
  draft.chosen = [...new Set([...draft.chosen, ...party.map(({ id }) => id)])]
  field.value?.focus()
}

function leaveOut(id: Id) {
  draft.chosen = draft.chosen.filter((other) => other !== id)
  if (draft.opponentId === id) draft.opponentId = null
  field.value?.focus()
}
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
          @remove="leaveOut(character.id)"
        />
        <TesterRow
          v-if="draft.opponent"
          :model-value="draft.ticked[draft.opponent.id] ?? []"
          :character="draft.opponent"
          :spec="draft.opposing"
          note="opposes"
          :results="resultsOf(draft.opponent.id)"
          @update:model-value="draft.ticked[draft.opponent.id] = $event"
          @remove="leaveOut(draft.opponent.id)"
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
      <TesterPicker
        label="Add someone"
        :except="draft.chosen"
        @pick="draft.chosen.push($event)"
        @closed="field?.focus()"
      >
        <button class="btn"><UserPlus />Add someone</button>
      </TesterPicker>
      <button class="btn" @click="addParty">Whole party</button>
      <TesterPicker
        v-if="draft.test.versus"
        v-model:open="choosingOpponent"
        label="Opponent"
        :except="draft.chosen.length > 1 ? [] : draft.chosen"
        :last="draft.chosen"
        @pick="draft.opponentId = $event"
        @closed="field?.focus()"
      >
        <button class="btn">Opponent<ChevronDown /></button>
      </TesterPicker>
      <p class="problem test-refusal" role="alert">{{ refusal }}</p>
      <button v-if="draft.test.extended && !results.length" class="btn" @click="pin"><Pin />Pin for later</button>
      <button v-if="results.length && !draft.test.extended" class="btn" @click="submit(test)">Roll again</button>
      <button class="btn primary" @click="goOn">
        <template v-if="results.length">Done</template><template v-else><Dices />Roll</template><kbd>Enter</kbd>
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
/* It grows downwards, so that its buttons stay under the pointer. */
:global(.dialog:has(.test-name)) {
  margin-top: 4vh;
  max-height: 94vh;
}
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
