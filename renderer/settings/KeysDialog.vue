<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { listed } from '@shared/engine/text/phrase'
import { fold } from '@shared/engine/text/typed-text'
import { bind, boundKeys, fixedUseOf, isRebound, resetAllKeys, rivalsOf, type Shortcut } from '../actions/bindings'
import { COMMON_SHORTCUTS } from '../actions/common-keys'
import { chordOf, keyWords } from '../actions/keys'
import { useCampaign } from '../campaign/store'
import { GAME_SHORTCUTS } from '../game-shortcuts'
import AppDialog from '../ui/AppDialog.vue'

const emit = defineEmits<{ close: [] }>()

const ALL = [...COMMON_SHORTCUTS, ...GAME_SHORTCUTS]
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta']
const { rules } = useCampaign()
const offered = ALL.filter(({ game }) => game === null || game === rules.name)

const query = ref('')
const sections = computed(() => {
  const matches = (shortcut: Shortcut) =>
    fold(`${shortcut.label} ${wordsFor(boundKeys(shortcut))}`).includes(fold(query.value.trim()))
  return Map.groupBy(offered.filter(matches), ({ game, scope }) => game ?? scope)
})

/** The shortcut that the next key press is for. */
const listening = shallowRef<Shortcut | null>(null)
/** A change that would take a key from others, until the GM agrees to it. */
const clash = shallowRef<{ shortcut: Shortcut; keys: string[]; rivals: Shortcut[] } | null>(null)
const message = ref('')
const takeButton = useTemplateRef('takeButton')

const wordsFor = (keys: string[]) => keys.map(keyWords).join(' or ') || 'No key'
const namesOf = (some: Shortcut[]) =>
  listed(some.map((one) => `“${one.label}”${offered.includes(one) ? '' : ` in ${one.game}`}`))
const buttonOf = ({ id }: Shortcut) => document.querySelector<HTMLElement>(`[data-shortcut="${id}"]`)

function listen(shortcut: Shortcut) {
  listening.value = shortcut
  clash.value = null
  message.value = `Press the key for “${shortcut.label}”. Esc leaves it as it is.`
  buttonOf(shortcut)?.focus()
}

function settle(said: string) {
  listening.value = clash.value = null
  message.value = said
}

function change(shortcut: Shortcut, keys: string[]) {
  const rivals = rivalsOf(shortcut, keys, ALL)
  if (!rivals.length) {
    bind(shortcut, keys)
    return settle(`“${shortcut.label}”: ${wordsFor(keys)}.`)
  }
  settle(`${wordsFor(keys)} is already the key for ${namesOf(rivals)}.`)
  clash.value = { shortcut, keys, rivals }
  void nextTick(() => takeButton.value?.focus())
}

function takeKey() {
  if (!clash.value) return
  const { shortcut, keys, rivals } = clash.value
  for (const rival of rivals)
    bind(
      rival,
      boundKeys(rival).filter((key) => !keys.includes(key)),
    )
  bind(shortcut, keys)
  settle(`“${shortcut.label}”: ${wordsFor(keys)}, taken from ${namesOf(rivals)}.`)
  buttonOf(shortcut)?.focus()
}

function hear(event: KeyboardEvent) {
  const waiting = listening.value ?? clash.value?.shortcut
  const isEscape = event.key === 'Escape'
  if (!waiting || event.key === 'Tab' || MODIFIERS.includes(event.key)) return
  if (!isEscape && !(listening.value && event.target === buttonOf(waiting))) return
  event.preventDefault()
  event.stopPropagation()
  if (isEscape) {
    settle('')
    return buttonOf(waiting)?.focus()
  }
  const chord = chordOf(event)
  const fixedUse = !waiting.defaults.includes(chord) && fixedUseOf(chord)
  if (fixedUse) message.value = `${keyWords(chord)} ${fixedUse}. Press another key.`
  else change(waiting, [chord])
}
// Ahead of the dialog's own Esc, and of Undo.
useEventListener(document, 'keydown', hear, { capture: true })

function resetAll() {
  resetAllKeys()
  settle('Every key is as it was at first.')
}
</script>

<template>
  <AppDialog title="Change the keys" :width="1120" @close="emit('close')">
    <template #subtitle
      ><p class="soft">Click a key, then press the new one. They are kept on this computer.</p></template
    >
    <template #aside>
      <input
        v-model="query"
        class="input"
        aria-label="Find a shortcut"
        placeholder="Find a shortcut"
        autofocus
        @focus="settle('')"
      />
    </template>
    <div class="key-list">
      <div class="key-columns">
        <section v-for="[title, shortcuts] in sections" :key="title">
          <h3 class="label">{{ title }}</h3>
          <div
            v-for="shortcut in shortcuts"
            :key="shortcut.id"
            class="line"
            :class="{ rival: clash?.rivals.includes(shortcut) }"
          >
            <span class="two-lines">{{ shortcut.label }}</span>
            <button
              v-if="isRebound(shortcut)"
              class="btn ghost icon compact"
              :aria-label="`Reset ${shortcut.label}`"
              :data-explain="`Back to ${wordsFor(shortcut.defaults)}`"
              @click="change(shortcut, shortcut.defaults)"
            >
              <RotateCcw />
            </button>
            <button
              class="btn compact key"
              :class="{ quiet: !boundKeys(shortcut).length }"
              :data-shortcut="shortcut.id"
              :aria-label="`${shortcut.label}: ${wordsFor(boundKeys(shortcut))}`"
              :aria-pressed="listening === shortcut"
              @click="listening === shortcut ? settle('') : listen(shortcut)"
            >
              {{ listening === shortcut ? 'Press a key' : wordsFor(boundKeys(shortcut)) }}
            </button>
          </div>
        </section>
      </div>
      <p v-if="!sections.size" class="soft">No shortcut has those words.</p>
    </div>
    <template #footer>
      <p role="status" :class="{ soft: !clash }">{{ message }}</p>
      <template v-if="clash">
        <button ref="takeButton" class="btn primary" @click="takeKey">Use it here instead</button>
        <button class="btn ghost" @click="listen(clash.shortcut)">Choose another</button>
      </template>
      <button v-else-if="listening" class="btn" @click="change(listening, [])">No key</button>
      <button class="btn push" :disabled="!ALL.some(isRebound)" @click="resetAll">Reset all</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.key-list {
  min-height: min(560px, 100vh - 220px);
}
.key-columns {
  columns: 230px 4;
  column-gap: var(--sp-6);
  h3 {
    break-after: avoid;
  }
  section {
    padding-bottom: var(--sp-4);
  }
  .line {
    gap: var(--sp-1);
    min-height: 30px;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
    > span {
      flex: 1;
      line-height: 14px;
    }
  }
  .rival {
    color: var(--wound-text);
  }
  .btn.key {
    min-width: 28px;
    height: 24px;
  }
}
</style>
