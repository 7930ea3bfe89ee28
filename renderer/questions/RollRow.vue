<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, useId } from 'vue'
import { totalsOf } from '@shared/engine/dice/answers'
import { chordOf } from '../actions/keys'
import { useCampaign } from '../campaign/store'
import PhraseText from '../ui/PhraseText'
import { readEntry, type RollEntry } from './roll-entry'

const { asFaces } = defineProps<{ name: string; asFaces: boolean }>()
const entry = defineModel<RollEntry>({ required: true })
const emit = defineEmits<{ done: [] }>()
const store = useCampaign()
const noteId = useId()

const ask = computed(() => entry.value.ask)
const title = computed(() => ask.value.brief?.title ?? store.rules.rolls[ask.value.purpose]?.label ?? 'Roll')
const parsed = computed(() => readEntry(entry.value, asFaces))
const problem = computed(() => (entry.value.left ? parsed.value.problem : undefined))
const totals = computed(() => (asFaces ? undefined : totalsOf(ask.value)))
const gaveFaces = computed(() => typeof parsed.value.answer === 'object' && 'faces' in parsed.value.answer)
const ticks = computed(() => (totals.value && !gaveFaces.value ? (ask.value.brief?.ticks ?? []) : []))

const note = computed(() => {
  const { explodes, sides, dice, known } = ask.value
  if (known.length) return 'Add the new dice to those that stand'
  if (totals.value && !gaveFaces.value) {
    return explodes ? 'The total' : `The total, ${totals.value.least} to ${totals.value.most}`
  }
  return explodes ? `Every face; each ${sides} adds a die` : dice > 1 ? 'The faces, with spaces' : 'The face'
})

function handToApp() {
  entry.value.byApp = true
  emit('done')
}

const typed = computed({
  get: () => (entry.value.byApp ? '' : entry.value.typed),
  set: (text) => Object.assign(entry.value, { typed: text, byApp: false, left: false }),
})

function press(event: KeyboardEvent) {
  const chord = chordOf(event)
  const tick = ticks.value.find(({ label }) => label.charAt(0) === chord)?.id
  if (chord !== 'A' && !tick) return
  event.preventDefault()
  const held = entry.value.ticks
  if (tick) entry.value.ticks = held.includes(tick) ? held.filter((id) => id !== tick) : [...held, tick]
  else if (!event.repeat) handToApp()
}
</script>

<template>
  <li class="roll-row">
    <div class="roll-who">
      <p class="line">
        <b class="serif clipped" dir="auto">{{ name }}</b>
        <span class="soft">{{ title }}</span>
      </p>
      <p class="small quiet">
        <span class="chip">{{ ask.dice }}d{{ ask.sides }}</span>
        <PhraseText v-if="ask.brief?.detail" :of="ask.brief.detail" />
      </p>
    </div>
    <p class="roll-odds">
      <template v-if="ask.brief?.odds !== undefined">
        <b>{{ store.rules.percent(ask.brief.odds) }}</b> <span class="small quiet">to pass</span>
      </template>
    </p>
    <input
      v-model="typed"
      class="input roll-field"
      data-digits
      autofocus
      autocomplete="off"
      :placeholder="entry.byApp ? 'App rolls' : ''"
      :aria-label="`${name}: ${title}`"
      :aria-invalid="Boolean(problem)"
      :aria-describedby="noteId"
      @keydown="press"
    />
    <button
      class="btn icon"
      tabindex="-1"
      :aria-pressed="entry.byApp"
      :aria-label="`The app rolls for ${name}`"
      data-explain="The app rolls this one (A)"
      @click="handToApp"
    >
      <Dices />
    </button>
    <div class="line small roll-notes">
      <label v-for="tick in ticks" :key="tick.id" class="tick">
        <input v-model="entry.ticks" type="checkbox" tabindex="-1" :value="tick.id" />{{ tick.label }}
        <kbd>{{ tick.label.charAt(0) }}</kbd>
      </label>
      <span v-if="problem" :id="noteId" class="problem" role="alert">{{ problem }}</span>
      <span v-else :id="noteId" class="quiet">{{ note }}</span>
    </div>
  </li>
</template>

<style scoped>
.roll-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto 132px auto;
  gap: 6px var(--sp-2);
  align-items: center;
  margin-inline: -12px;
  padding: 10px 12px;
  border-radius: var(--r-row);
  &:focus-within {
    background: var(--surface-2);
  }
  .btn.icon {
    width: 40px;
    height: 40px;
  }
}
.roll-who {
  overflow-wrap: anywhere;
  .line {
    flex-wrap: wrap;
    row-gap: 0;
    align-items: baseline;
  }
  .serif {
    flex: none;
    max-width: 100%;
    font-size: var(--fs-name);
  }
  .chip {
    margin: 2px 6px 0 0;
    color: var(--text);
  }
}
.roll-odds {
  display: grid;
  padding-inline: var(--sp-1);
  text-align: right;
  b {
    font-size: var(--fs-lg);
  }
}
.input.roll-field {
  height: 40px;
  font-size: var(--fs-name);
  font-weight: var(--fw-medium);
  text-align: center;
  word-spacing: 0.25em;
}
.roll-notes {
  grid-column: 1 / -1;
  justify-content: end;
  gap: var(--sp-4);
  min-height: 18px;
}
</style>
