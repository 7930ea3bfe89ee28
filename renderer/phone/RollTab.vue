<script setup lang="ts">
import { Delete, Dices } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import type { Act } from '@shared/api/phone-messages'
import type { PhoneView } from '@shared/players/phone-view'
import ChoiceSwitch from '../ui/ChoiceSwitch.vue'
import PhraseText from '../ui/PhraseText'
import { useJustShown } from './just-shown'
import { act } from './link'

// The keys are the page's own: a phone's number pad has no minus and no space, and covers half the screen.
const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '−', '0']
const MOST_DIGITS = 4
const CALLS = [
  [false, 'Total'],
  [true, 'Faces'],
] as const

const { roll } = defineProps<{ roll: PhoneView['rolls'][number]; more: number }>()
const prefersFaces = useLocalStorage('rollsAsFaces', false)
const asFaces = computed(() => prefersFaces.value || !roll.takesTotal)
const total = ref('')
const faces = ref([...roll.known])
const ticks = ref<string[]>([])
const problem = ref('')
const justShown = useJustShown(() => roll.ticket)
const sending = ref(false)

const due = computed(() => roll.dice + (roll.explodes ? faces.value.filter((face) => face === roll.sides).length : 0))
const complete = computed(() => (asFaces.value ? faces.value.length === due.value : /\d/.test(total.value)))
watch([total, asFaces, () => faces.value.length], () => (problem.value = ''))

function type(key: string) {
  if (key === '−') total.value = total.value.startsWith(key) ? total.value.slice(1) : key + total.value
  else if (total.value.length < MOST_DIGITS) total.value += key
}

function erase() {
  if (!asFaces.value) total.value = total.value.slice(0, -1)
  else if (faces.value.length > roll.known.length) faces.value.pop()
}

async function send(answer: Act) {
  sending.value = true
  problem.value = (await act(answer)) ?? ''
  sending.value = false
}

function call() {
  const typed = asFaces.value ? faces.value.join(' ') : total.value
  void send({ kind: 'roll', ticket: roll.ticket, typed, asFaces: asFaces.value, ticks: ticks.value })
}
</script>

<template>
  <div class="phone-scroll roll-tab" :class="{ 'just-shown': justShown }">
    <header>
      <div class="line">
        <h1 class="serif phone-title two-lines"><PhraseText :of="roll.title" /></h1>
        <b class="push roll-dice">{{ roll.dice }}d{{ roll.sides }}</b>
      </div>
      <p class="soft">
        <PhraseText :of="[roll.detail, more && `${more} more after this`].filter(Boolean).join(' · ')" />
      </p>
    </header>

    <div class="roll-called">
      <output v-if="asFaces" aria-label="Faces">
        <b v-for="n in due" :key="n" class="roll-face" :class="{ down: faces[n - 1] }">{{ faces[n - 1] }}</b>
      </output>
      <output v-else aria-label="Total">
        <b v-if="total" class="roll-total">{{ total }}</b>
        <span v-else class="quiet">The total, with everything added</span>
      </output>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </div>

    <div class="line roll-options">
      <ChoiceSwitch v-if="roll.takesTotal" v-model="prefersFaces" :choices="CALLS" aria-label="What you call" />
      <label v-for="tick in asFaces ? [] : roll.ticks" :key="tick.id" class="tick">
        <input v-model="ticks" type="checkbox" :value="tick.id" />{{ tick.label }}
      </label>
    </div>

    <div class="roll-keys" :class="{ many: asFaces && roll.sides > 12 }">
      <template v-if="asFaces">
        <button v-for="face in roll.sides" :key="face" :disabled="complete" @click="faces.push(face)">
          {{ face }}
        </button>
      </template>
      <template v-else>
        <button v-for="key in DIGITS" :key @click="type(key)">{{ key }}</button>
      </template>
      <button class="roll-erase" aria-label="Erase" @click="erase"><Delete /></button>
    </div>

    <div class="line roll-answers">
      <button class="btn" :disabled="sending" @click="send({ kind: 'appRolls', ticket: roll.ticket })">
        <Dices />Roll for me
      </button>
      <button class="btn primary" :disabled="sending || !complete" @click="call">Send</button>
    </div>
  </div>
</template>

<style scoped>
.phone-scroll.roll-tab {
  grid-template-rows: max-content minmax(min-content, 1fr);
  gap: 10px;
  padding-block: var(--sp-4) var(--sp-3);
}
.roll-dice {
  flex: none;
  padding: 4px 10px;
  border-radius: var(--r-row);
  background: var(--accent);
  color: var(--on-accent);
  font-size: 20px;
}
.roll-called {
  display: grid;
  align-content: center;
  min-height: 76px;
  padding: var(--sp-1) var(--sp-2);
  border-radius: var(--r-row);
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line-2);
  text-align: center;
  output {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--sp-2);
  }
}
.roll-total {
  font-size: 48px;
  line-height: 1.1;
  font-weight: var(--fw-medium);
}
.roll-face {
  width: 46px;
  height: 46px;
  display: grid;
  place-items: center;
  border: 1.5px dashed var(--line-3);
  border-radius: 10px;
  font-size: 22px;
  &.down {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
}
.line.roll-options {
  flex-wrap: wrap;
  justify-content: space-between;
  .tick {
    min-height: 44px;
  }
  input {
    width: 22px;
    height: 22px;
  }
}
.roll-keys {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 6px;
  &.many {
    grid-template-columns: repeat(6, 1fr);
  }
  button {
    height: 48px;
    display: grid;
    place-items: center;
    border-radius: var(--r-row);
    background: var(--surface-2);
    font-size: 22px;
    user-select: none;
    &:active {
      background: var(--surface-3);
    }
    &:disabled {
      color: var(--text-3);
    }
  }
  .roll-erase {
    grid-column: -2;
  }
  svg.lucide {
    width: 22px;
    height: 22px;
  }
}
.roll-answers .btn {
  flex: 1;
  height: 48px;
  font-size: 16px;
}
</style>
