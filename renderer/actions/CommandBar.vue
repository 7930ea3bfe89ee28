<script setup lang="ts">
import { Search } from '@lucide/vue'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../campaign/store'
import { useUnsent } from '../campaign/unsent'
import { sendRequest } from '../campaign/writes'
import { notice } from '../ui/notices'
import PhraseText from '../ui/PhraseText'
import { keyWords } from './keys'
import type { Offer, Offers } from './offers'

// This much is loaded with the page, so that the letters typed straight after Ctrl+K are never taken for shortcuts.
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const { records } = store
const dialog = useTemplateRef('dialog')
const field = useTemplateRef('field')
const { typed, intent, forget } = useUnsent('command', '')
const found = shallowRef<Offers>({ offers: [], asks: false, message: '' })
/** Nothing is picked for her when a typed command can be read in several ways. */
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
watch(offer, () => dialog.value?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
onMounted(() => {
  // The bar would cover half of it.
  notice.value = null
  dialog.value?.showModal()
  // Whatever was left unsent is there to finish, or to type over.
  field.value?.select()
})

function close() {
  dialog.value?.close()
  emit('close')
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
  else if (await sendRequest(chosen.order, sent)) forget(sent)
}

async function enter() {
  await searching
  if (dialog.value?.open) await take(offer.value)
}
</script>

<template>
  <dialog ref="dialog" class="command-bar" aria-label="Command bar" @cancel.prevent="close" @click.self="close">
    <div class="line command-field">
      <Search />
      <input
        ref="field"
        v-model="typed"
        role="combobox"
        dir="auto"
        aria-label="Find or jot"
        aria-controls="command-offers"
        aria-autocomplete="list"
        :aria-expanded="found.offers.length > 0"
        :aria-activedescendant="offer && `command-offer-${picked}`"
        placeholder="Find anything, or jot down what happened"
        autocomplete="off"
        spellcheck="false"
        autofocus
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
        @keydown.tab.prevent="step($event.shiftKey ? -1 : 1)"
        @keydown.enter.prevent="enter"
        @keydown.ctrl.k.prevent="close"
        @keydown.meta.k.prevent="close"
      />
      <kbd>Esc</kbd>
    </div>
    <p class="command-message soft" aria-live="polite">{{ found.message }}</p>
    <ul v-show="found.offers.length" id="command-offers" role="listbox" aria-label="Results" @mousedown.prevent>
      <li
        v-for="(item, i) in found.offers"
        :id="`command-offer-${i}`"
        :key="i"
        role="option"
        :aria-selected="i === picked"
        :aria-disabled="Boolean(item.refusal)"
        @click="take(item)"
      >
        <div class="line">
          <PhraseText class="command-label clipped" :of="item.label" />
          <PhraseText v-if="item.explain" class="command-explain clipped quiet" :of="item.explain" />
          <span class="push small quiet">{{ item.group }}</span>
          <kbd v-if="item.keys?.[0]">{{ keyWords(item.keys[0]) }}</kbd>
        </div>
        <p v-if="item.refusal" class="problem">{{ item.refusal }}</p>
        <PhraseText v-for="(words, n) in item.preview" :key="n" class="command-preview soft" :of="words" />
      </li>
    </ul>
  </dialog>
</template>

<style>
.command-bar {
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
  &::backdrop {
    background: color-mix(in srgb, var(--scrim) 60%, transparent);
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
