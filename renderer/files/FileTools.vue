<script setup lang="ts">
import { FileInput } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { storeToRefs } from 'pinia'
import { defineAsyncComponent, onUnmounted, ref } from 'vue'
import { useActions } from '../actions/actions'
import { lazyDialog } from '../actions/lazy-dialog'
import { exportActions, useFileDialogs } from './file-dialogs'

const ImportDialog = lazyDialog(() => import('./ImportDialog.vue'))
const PrintDialog = lazyDialog(() => import('./PrintDialog.vue'))
const WorkProgress = defineAsyncComponent(() => import('./WorkProgress.vue'))

const dialogs = useFileDialogs()
const { importing, printing, exporting } = storeToRefs(dialogs)

useActions(() => [
  {
    id: 'files.import',
    label: 'Import characters…',
    group: 'Campaign',
    section: 'files',
    run: () => (importing.value = []),
  },
  {
    id: 'files.print',
    label: 'Print…',
    explain: 'Character sheets, the recap, a prepared fight or cards, as a PDF',
    group: 'Campaign',
    section: 'files',
    keys: ['Mod+P'],
    run: () => dialogs.openPrinting(),
  },
  {
    id: 'files.printSheets',
    label: 'Print character sheets…',
    group: 'Print',
    run: () => dialogs.openPrinting({ kind: 'sheets', selected: [] }),
  },
  {
    id: 'files.printRecap',
    label: 'Print the recap…',
    group: 'Print',
    run: () => dialogs.openPrinting({ kind: 'recap', chapter: null }),
  },
  {
    id: 'files.printFight',
    label: 'Print a prepared fight…',
    group: 'Print',
    run() {
      const shown = dialogs.printable?.()
      dialogs.openPrinting(shown?.kind === 'fight' ? shown : { kind: 'fight', id: null })
    },
  },
  ...exportActions(),
])

const hovering = ref(false)

/** Another dialog has the GM's attention, and may take files of its own. */
const isBusy = () => !importing.value && document.querySelector('[role="dialog"]') !== null

const offer = (files: File[]) => (importing.value = [...(importing.value ?? []), ...files])

useEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return
  hovering.value = !event.defaultPrevented && !isBusy()
  // Left to itself, a browser would replace the app with the file.
  event.preventDefault()
})

useEventListener('dragleave', ({ relatedTarget }) => (hovering.value &&= relatedTarget !== null))

useEventListener('drop', (event) => {
  hovering.value = false
  const files = [...(event.dataTransfer?.files ?? [])]
  if (!files.length || event.defaultPrevented) return
  event.preventDefault()
  if (!isBusy()) offer(files)
})

useEventListener('paste', ({ target, clipboardData, defaultPrevented }) => {
  const isTyping = target instanceof Element && target.matches('input:not([type="checkbox"]), textarea')
  if (defaultPrevented || isTyping || isBusy()) return
  // A spreadsheet also offers its rows as a picture, so the text comes first.
  const text = clipboardData?.getData('text/plain').trimEnd() ?? ''
  const looksLikeRows = text.includes('\n') && /[\t,;]/.test(text)
  if (text && (importing.value || looksLikeRows)) offer([new File([text], 'Pasted rows')])
})

onUnmounted(() => (importing.value = printing.value = null))
</script>

<template>
  <ImportDialog v-if="importing" v-model="importing" @close="importing = null" />
  <PrintDialog v-if="printing" :wanted="printing" @close="printing = null" />
  <WorkProgress v-if="exporting" class="floating export-progress" />
  <div v-if="hovering" class="file-drop">
    <p class="floating line serif"><FileInput />Drop to import characters</p>
  </div>
</template>

<style scoped>
.file-drop {
  position: fixed;
  inset: 0;
  z-index: 50;
  display: grid;
  place-content: center;
  background: var(--scrim);
  outline: 2px dashed var(--accent);
  outline-offset: -14px;
  pointer-events: none;
  p {
    padding: var(--sp-4) var(--sp-6);
    font-size: var(--fs-name);
  }
}
.export-progress {
  position: fixed;
  top: 60px;
  left: calc(50% - 160px);
  width: 320px;
  padding: 9px 14px;
}
</style>
