<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, useId } from 'vue'
import './fields.css'
import { refusalOf, useUnfinishedFields, type Unfinished } from './reading'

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
  /** Text that cannot be read puts back what was there at first: “1000” was 100 a keystroke ago, and the GM meant neither. */
  allOrNothing?: boolean
  /** Shown in place of the label. */
  caption?: string
  look?: string
  /** Both grow with their text. In prose, Enter starts a new line. */
  lines?: 'list' | 'prose'
}>()

const id = useId()
const fields = useUnfinishedFields()
const typing = ref<string | null>(null)
const kept = computed(() => fields.value[label])
/** Unfinished text gives way when an import or an Undo changes what the field holds. */
const unfinished = computed(() => (typing.value !== null || kept.value?.over === text ? kept.value : undefined))
const unread = computed(() => (unfinished.value?.problem ? unfinished.value : undefined))
const shown = computed(() => typing.value ?? unfinished.value?.typed ?? text)

// Half a line is never readable, so the reason waits for a pause.
const busy = useTimeoutFn(() => {}, 1_200, { immediate: false })
const problem = computed(() => (busy.isPending.value ? '' : (unread.value?.problem ?? '')))

const keep = (entry?: Unfinished) => (fields.value = { ...fields.value, [label]: entry })

let atFirst = text

function take({ target }: Event) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return
  if (typing.value === null) atFirst = text
  const typed = (typing.value = target.value)
  const problem = refusalOf(() => read(typed))
  const isUnfinished = problem || (finish && typed.trim())
  if (isUnfinished || kept.value)
    keep(isUnfinished ? { typed, problem, over: allOrNothing ? atFirst : text } : undefined)
  if (problem && allOrNothing && text !== atFirst) refusalOf(() => read(atFirst))
  busy.start()
}

function leave() {
  busy.stop()
  const ready = !unread.value && unfinished.value
  typing.value = null
  if (!ready) return
  keep()
  finish?.(ready.typed)
}

function enter(event: KeyboardEvent) {
  if (lines === 'prose' || (lines && event.shiftKey)) return
  leave()
  if (!unread.value) return
  event.preventDefault()
  event.stopPropagation()
}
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
      :aria-describedby="problem ? `${id}-note` : undefined"
      v-bind="$attrs"
      @input="take"
      @blur="leave"
      @keydown.enter="enter"
      @keydown.esc="leave"
    />
    <p v-if="problem" :id="`${id}-note`" class="problem" role="alert">
      {{ problem }}
      <button class="link" @mousedown.prevent @click="(keep(), (typing = null))">Discard</button>
    </p>
    <p v-else-if="kept && !unfinished" class="small quiet">
      Before this changed, you had typed “{{ kept.typed }}”.
      <button class="link" @mousedown.prevent @click="keep()">Discard</button>
    </p>
    <p v-else-if="unfinished && typing === null" class="small">Not added yet. Press Enter in the field to add it.</p>
    <slot />
  </div>
</template>
