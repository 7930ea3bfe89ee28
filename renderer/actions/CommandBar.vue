<script setup lang="ts">
import { Search } from '@lucide/vue'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { say } from '@shared/engine/text/phrase'
import { useCampaign } from '../campaign/store'
import { useUnsent } from '../campaign/unsent'
import { sendRequest } from '../campaign/writes'
import { useGroupOdds } from '../encounter/drag/group-odds'
import { useCombobox } from '../ui/combobox'
import { notice } from '../ui/notices'
import PhraseText from '../ui/PhraseText'
import { keysOf } from './common-keys'
import { chordOf } from './keys'
import type { Offer, Offers } from './offers'
import ShortcutKey from './ShortcutKey.vue'

const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const { records } = store
const dialog = useTemplateRef('dialog')
const field = useTemplateRef('field')
const { typed, intent, forget } = useUnsent('command', '')
const found = shallowRef<Offers>({ offers: [], asks: false, message: '' })
/** The index of the highlighted offer: -1 when a typed command has several meanings, until the GM picks one. */
const picked = ref(-1)
const offer = computed(() => found.value.offers[picked.value])
const WAITING = 'Tourniquet is not answering. What you type stays here until it is back.'
let searching = Promise.resolve()

watch(
  [typed, () => records.revision, () => store.lost],
  ([text, , lost]) => {
    if (lost) return void (found.value = { offers: [], asks: false, message: WAITING })
    const search = import('./offers')
      .then(({ offersFor }) => offersFor(text))
      .then((offers) => {
        if (searching !== search || store.lost) return
        found.value = offers
        picked.value = offers.asks ? -1 : 0
      })
    searching = search
  },
  { immediate: true },
)
const combobox = useCombobox(
  () => (offer.value ? picked.value : -1),
  () => found.value.offers.length > 0,
)
watch(found, combobox.reveal, { flush: 'post' })
onMounted(() => {
  // The bar would cover half of the notice.
  notice.value = null
  // A native modal would restyle the whole page, to make it inert. The scrim takes the pointer, and the field keeps Tab.
  dialog.value?.show()
  // Whatever was left unsent is there to finish, or to type over.
  field.value?.select()
})

const groupOdds = useGroupOdds()
/** A group attack's odds come in as they are worked out, and stand in for the first roll. */
function previewOf(item: Offer) {
  const odds = 'request' in item && !item.refusal ? [...groupOdds.wordsFor(item.request)] : []
  const named = odds.map(([id, words]) => say`${records.characters.get(id)?.name}: ${words}`)
  return named.length ? named : item.preview
}

function close() {
  dialog.value?.close()
  emit('close')
}

/**
 * The key that opens the bar closes it, unless that key is wanted for typing. Over an unfinished command it first
 * selects the text, since a new command typed at a closed bar would run as shortcuts.
 */
function pressedAgain(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || !keysOf('command.open').includes(chordOf(event))) return
  event.preventDefault()
  const input = field.value
  if (input?.value && (input.selectionStart || input.selectionEnd !== input.value.length)) input.select()
  else close()
}

/** Letters typed with the focus anywhere else would run as shortcuts. */
function keepFocus(event: MouseEvent) {
  if (event.target !== field.value) event.preventDefault()
}

async function step(by: 1 | -1) {
  await searching
  const { length } = found.value.offers
  picked.value = (Math.max(picked.value, by < 0 ? 0 : -1) + by + length) % length
}

async function take(chosen: Offer | undefined) {
  if (!chosen || chosen.refusal) return
  if ('becomes' in chosen) return void (typed.value = chosen.becomes)
  const sent = intent()
  if ('run' in chosen) forget()
  close()
  await nextTick()
  if ('run' in chosen) chosen.run()
  else if (await sendRequest(chosen.request, sent)) forget(sent)
}

async function enter() {
  await searching
  if (dialog.value?.open) await take(offer.value)
}
</script>

<template>
  <div class="command-scrim" @mousedown="keepFocus" @click.self="close">
    <dialog
      ref="dialog"
      class="command-bar"
      aria-label="Command bar"
      aria-modal="true"
      @keydown.esc.prevent.stop="close"
    >
      <div class="line command-field">
        <Search />
        <input
          ref="field"
          v-model="typed"
          v-bind="combobox.field()"
          dir="auto"
          aria-label="Find or type a command"
          placeholder="Find anything, or type what happened"
          spellcheck="false"
          autofocus
          @keydown.down.prevent="step(1)"
          @keydown.up.prevent="step(-1)"
          @keydown.tab.prevent="step($event.shiftKey ? -1 : 1)"
          @keydown.enter.prevent="enter"
          @keydown="pressedAgain"
        />
        <kbd>Esc</kbd>
      </div>
      <p class="command-message soft" aria-live="polite">{{ found.message }}</p>
      <ul v-show="found.offers.length" v-bind="combobox.list()" aria-label="Results">
        <li
          v-for="(item, i) in found.offers"
          :key="i"
          v-bind="combobox.option(i)"
          :aria-disabled="Boolean(item.refusal)"
          @click="take(item)"
        >
          <div class="line">
            <PhraseText class="command-label clipped" :of="item.label" />
            <PhraseText v-if="item.explain" class="command-explain clipped quiet" :of="item.explain" />
            <span class="push small quiet">{{ item.group }}</span>
            <ShortcutKey :keys="item.keys" />
          </div>
          <p v-if="item.refusal" class="problem">{{ item.refusal }}</p>
          <PhraseText v-for="(words, n) in previewOf(item)" :key="n" class="command-preview soft" :of="words" />
        </li>
      </ul>
    </dialog>
  </div>
</template>

<style scoped>
.command-scrim {
  position: fixed;
  inset: 0;
  z-index: 58;
  background: color-mix(in srgb, var(--scrim) 60%, transparent);
}
.command-bar {
  position: static;
  width: min(660px, 100vw - 24px);
  max-height: min(560px, 84vh);
  margin: 10vh auto auto;
  display: flex;
  flex-direction: column;
  border: 0;
  border-radius: var(--r-card);
  color: var(--text);
  background: var(--surface-1);
  box-shadow:
    0 0 0 1px var(--line-2),
    var(--shadow-modal);
  &:not([open]) {
    display: none;
  }
  ul {
    padding: 6px;
    overflow-y: auto;
    scroll-padding: 6px;
    border-top: 1px solid var(--line);
  }
  li {
    padding: 7px 12px;
    border-radius: var(--r-control);
    cursor: pointer;
    overflow-wrap: anywhere;
    &:hover {
      background: var(--surface-2);
    }
    &[aria-selected='true'] {
      background: var(--surface-3);
      box-shadow: inset 0 0 0 1px var(--line-3);
    }
    .line {
      align-items: baseline;
    }
    .push {
      flex: none;
    }
  }
}
.command-field {
  flex: none;
  padding: 0 18px;
  color: var(--text-3);
  input {
    flex: 1;
    min-width: 0;
    height: 52px;
    padding-left: 2px;
    font-size: var(--fs-lg);
    color: var(--text);
    outline: none;
    &::placeholder {
      color: var(--text-3);
    }
  }
}
.command-message:not(:empty) {
  padding: 9px 18px;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.command-label {
  font-size: var(--fs-md);
}
.command-explain {
  flex: 1 1 0;
}
.command-preview {
  display: block;
  margin-top: 3px;
}
</style>
