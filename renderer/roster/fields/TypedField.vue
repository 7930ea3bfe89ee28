<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, inject, ref, useId } from 'vue'
import './fields.css'
import { refusalOf, UNREAD, type Unread } from './reading'

defineOptions({ inheritAttrs: false })

/**
 * A field that is read at each keystroke. `read` takes the text and acts on it, or refuses: the reason is then shown
 * beneath, and the text stays. `finish` is called with readable text on Enter or on leaving. The slot goes beneath.
 */
const { label, text, read, finish, lines, allOrNothing } = defineProps<{
  label: string
  text: string
  read: (typed: string) => unknown
  finish?: (typed: string) => unknown
  /** Text that cannot be read puts back what was there at first: “1000” was 100 a keystroke ago, and she meant neither. */
  allOrNothing?: boolean
  /** Shown in place of the label. */
  caption?: string
  hint?: string
  look?: string
  /** Both grow with their text. In prose, Enter starts a new line. */
  lines?: 'list' | 'prose'
}>()

const id = useId()
const kept = inject(UNREAD, ref<Unread>({}))
const unread = computed(() => kept.value[label])
const typing = ref<string | null>(null)
const shown = computed(() => unread.value?.typed ?? typing.value ?? text)

// Half a line is never readable, so the reason waits for a pause.
const busy = useTimeoutFn(() => {}, 1_200, { immediate: false })
const problem = computed(() => (busy.isPending.value ? '' : (unread.value?.problem ?? '')))

const keep = (entry: Unread[string]) => (kept.value = { ...kept.value, [label]: entry })

let atFirst = text

function take({ target }: Event) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return
  if (typing.value === null) atFirst = text
  const typed = (typing.value = target.value)
  const problem = refusalOf(() => read(typed))
  if (problem || unread.value) keep(problem ? { typed, problem } : undefined)
  if (problem && allOrNothing && text !== atFirst) refusalOf(() => read(atFirst))
  busy.start()
}

function leave() {
  busy.stop()
  if (!unread.value && typing.value !== null) finish?.(typing.value)
  typing.value = null
}

function enter(event: KeyboardEvent) {
  if (lines === 'prose' || event.isComposing || (lines && event.shiftKey)) return
  leave()
  if (!unread.value) return
  event.preventDefault()
  event.stopPropagation()
}

// Ahead of the form's own last save.
if (finish) useEventListener('pagehide', leave, { capture: true })
</script>

<template>
  <div class="field typed-field" :class="look">
    <label :for="id">{{ caption ?? label }}</label>
    <component
      :is="lines ? 'textarea' : 'input'"
      :id
      class="input"
      dir="auto"
      autocomplete="off"
      :spellcheck="lines === 'prose'"
      :value="shown"
      :data-field="lines ?? 'line'"
      :data-unread="unread ? '' : undefined"
      :aria-label="caption && label"
      :aria-invalid="Boolean(problem)"
      :aria-describedby="problem || hint ? `${id}-note` : undefined"
      v-bind="$attrs"
      @input="take"
      @blur="leave"
      @keydown.enter="enter"
      @keydown.esc="leave"
    />
    <p v-if="problem" :id="`${id}-note`" class="problem" role="alert">
      {{ problem }}
      <button class="link" @mousedown.prevent @click="(keep(undefined), (typing = null))">Put back</button>
    </p>
    <p v-else-if="hint" :id="`${id}-note`" class="small quiet">{{ hint }}</p>
    <slot />
  </div>
</template>
