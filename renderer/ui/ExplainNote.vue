<script setup lang="ts">
import { flip, offset, shift, useFloating } from '@floating-ui/vue'
import { useEventListener, useMutationObserver } from '@vueuse/core'
import { ref, shallowRef, useTemplateRef } from 'vue'
import { explainedAround } from './explain'
import PhraseText from './PhraseText'

// One note serves every element that has `data-explain`, so that 200 rows cost nothing until one is pointed at.
const anchor = shallowRef<Element | null>(null)
const words = ref('')
const { floatingStyles } = useFloating(anchor, useTemplateRef('note'), {
  placement: 'top',
  strategy: 'fixed',
  middleware: [offset(6), flip(), shift({ padding: 8 })],
})
let waiting: ReturnType<typeof setTimeout> | undefined

function show(target: EventTarget | null) {
  const explained = explainedAround(target)
  anchor.value = explained?.element ?? null
  words.value = explained?.words ?? ''
}

function hide() {
  clearTimeout(waiting)
  anchor.value = null
}

/** Something with `data-covers` lets the pointer through, as a dealt card does, but hides what is under it. */
const isCovered = ({ x, y }: PointerEvent) =>
  [...document.querySelectorAll('[data-covers]')].some((cover) => {
    const { left, right, top, bottom } = cover.getBoundingClientRect()
    return x >= left && x <= right && y >= top && y <= bottom
  })

/** A note would lie over the preview of what is in hand. */
const isPreviewing = () => document.querySelector('.drop-preview') !== null

useEventListener('pointerover', (event) => {
  hide()
  if (!event.buttons) waiting = setTimeout(() => isCovered(event) || isPreviewing() || show(event.target), 350)
})
useEventListener('focusin', ({ target }) =>
  target instanceof Element && target.matches(':focus-visible') ? show(target) : hide(),
)
useEventListener(['pointerdown', 'focusout', 'keydown', 'wheel'], hide, { capture: true, passive: true })
// A field says what is wrong with it while it still has the focus.
useMutationObserver(document.body, ([change]) => change?.target === document.activeElement && show(change.target), {
  subtree: true,
  attributeFilter: ['data-explain'],
})
</script>

<template>
  <div v-if="anchor && words" ref="note" class="floating explain-note" :style="floatingStyles" aria-hidden="true">
    <PhraseText :of="words" />
  </div>
</template>

<style scoped>
.explain-note {
  z-index: 50;
  max-width: 320px;
  padding: 6px 10px;
  font-size: var(--fs-xs);
  white-space: pre-line;
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
