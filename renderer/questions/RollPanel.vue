<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { APP_ROLLS, type Question, type RollAsk } from '@shared/engine/dice/question'
import type { Id } from '@shared/engine/records'
import { listed } from '@shared/engine/text/phrase'
import { chordOf } from '../actions/keys'
import { cancelQuestion, tryAnswer } from '../campaign/writes'
import JournalEntry from '../journal/JournalEntry.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import { entryFor, readEntry, type RollEntry } from './roll-entry'
import RollRow from './RollRow.vue'

/** A plan of many days reports far more lines than fit. */
const LINES_SHOWN = 6

const CALLS = [
  [false, 'Totals'],
  [true, 'Faces'],
] as const

const { asks, question } = defineProps<{ asks: RollAsk[]; question: Question }>()
const asFaces = useLocalStorage('rollsAsFaces', false)
const list = useTemplateRef('list')
const entries = ref<RollEntry[]>([])
const refusal = ref('')
let sending = false

const nameOf = (who: Id) => question.characters.find(({ id }) => id === who)?.name ?? 'Someone'
const title = computed(() => {
  const rollers = [...new Set(asks.map(({ who }) => who))].map(nameOf)
  if (rollers.length > 2) return `${rollers.length} players roll`
  return `${listed(rollers)} ${rollers.length > 1 ? 'roll' : 'rolls'}`
})
const soFar = computed(() => question.lines.filter(({ quiet }) => !quiet).slice(-LINES_SHOWN))

const fields = () => [...(list.value?.querySelectorAll<HTMLElement>('.roll-field') ?? [])]
const focused = () => fields().findIndex((field) => field.closest('li')?.contains(document.activeElement))
const isUnanswered = (entry: RollEntry) => readEntry(entry, asFaces.value).answer === undefined

watch(
  () => JSON.stringify(asks),
  async () => {
    // A player may answer from a phone while the GM is typing another's roll.
    const typing = entries.value[focused()]
    const earlier = new Map(entries.value.map((entry) => [JSON.stringify(entry.ask), entry]))
    entries.value = asks.map((ask) => earlier.get(JSON.stringify(ask)) ?? entryFor(ask))
    await nextTick()
    if (!typing || !entries.value.includes(typing)) fields()[0]?.focus()
  },
  { immediate: true },
)

async function submit(appRollsTheRest: boolean) {
  if (sending) return
  sending = true
  const answers = entries.value.map((entry) => [entry.ask.key, readEntry(entry, asFaces.value).answer ?? APP_ROLLS])
  const reply = await tryAnswer(Object.fromEntries(answers), appRollsTheRest).finally(() => (sending = false))
  refusal.value = reply.ok ? '' : reply.error
}

function stopAt(entry: RollEntry) {
  entry.left = true
  fields()[entries.value.indexOf(entry)]?.focus()
}

/** On to the next roll that is unanswered, or when there is none, done. */
function goOn(from = focused()) {
  const current = entries.value[from]
  if (current && isUnanswered(current)) return stopAt(current)
  const next = [...entries.value.slice(from + 1), ...entries.value].find(isUnanswered)
  if (!next) void submit(false)
  else if (next.typed) stopAt(next)
  else fields()[entries.value.indexOf(next)]?.focus()
}

/** What has been typed stands, so a slip in it is not quietly rolled over. */
function appRollsTheRest() {
  const slip = entries.value.find((entry) => isUnanswered(entry) && entry.typed !== entryFor(entry.ask).typed)
  if (slip) stopAt(slip)
  else void submit(true)
}

function take(faces: boolean) {
  asFaces.value = faces
  fields()[Math.max(0, focused())]?.focus()
}

const KEYS: Record<string, () => void> = {
  Enter: goOn,
  'Shift+A': appRollsTheRest,
  F: () => take(!asFaces.value),
  ArrowDown: () => fields()[focused() + 1]?.focus(),
  ArrowUp: () => fields()[focused() - 1]?.focus(),
  'Mod+Z': cancelQuestion,
}

function press(event: KeyboardEvent) {
  const act = KEYS[chordOf(event)]
  if (!act) return
  event.preventDefault()
  if (!event.repeat) act()
}
</script>

<template>
  <AppDialog :title :width="680" sticky @close="cancelQuestion">
    <template #aside>
      <div class="line">
        <ChoiceSwitch
          :model-value="asFaces"
          :choices="CALLS"
          aria-label="What the players call"
          @update:model-value="take"
        />
        <kbd>F</kbd>
      </div>
    </template>
    <section v-if="soFar.length" class="stack roll-so-far" aria-label="So far">
      <h3 class="label">So far<i>None of this has happened yet</i></h3>
      <JournalEntry v-for="line in soFar" :key="line.id" :line />
    </section>
    <ul ref="list" class="roll-list" @keydown="press">
      <RollRow
        v-for="(entry, i) in entries"
        :key="entry.ask.key"
        :model-value="entry"
        :name="nameOf(entry.ask.who)"
        :as-faces
        @done="goOn(i)"
      />
    </ul>
    <p v-if="refusal" class="problem" role="alert">{{ refusal }}</p>
    <template #footer>
      <button class="btn" @click="appRollsTheRest">App rolls the rest<kbd>Shift A</kbd></button>
      <span class="small quiet"><kbd>A</kbd> just this one</span>
      <button class="btn ghost push" @click="cancelQuestion">Cancel<kbd>Esc</kbd></button>
      <button class="btn primary" @click="goOn(Math.max(0, entries.findIndex(isUnanswered)))">
        Done<kbd>Enter</kbd>
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
:global(.dialog:has(.roll-list) .dialog-head h2) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.roll-list {
  margin-block: -8px;
}
.stack.roll-so-far {
  gap: 6px;
  margin-bottom: var(--sp-5);
  padding: 10px 12px;
  margin-inline: -12px;
  border: 1px dashed var(--line-3);
  border-radius: var(--r-row);
  h3 i {
    float: right;
    font-weight: var(--fw-regular);
    letter-spacing: 0;
    text-transform: none;
  }
}
</style>
