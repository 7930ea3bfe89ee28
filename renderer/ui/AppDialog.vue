<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'

/** Open for as long as it is mounted. Focus starts on its `autofocus` element, or else its first field, or itself. `sticky` ignores clicks outside. */
const { width = 520, sticky = false } = defineProps<{ title: string; width?: number; sticky?: boolean }>()
const emit = defineEmits<{ close: [] }>()

function focusFirst(event: Event) {
  const dialog = event.target
  if (!(dialog instanceof HTMLElement)) return
  const find = (selector: string) => dialog.querySelector<HTMLElement>(selector)
  const first = find('[autofocus]:not(:disabled)') ?? find('input:enabled') ?? dialog
  event.preventDefault()
  first.focus()
}
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <!-- Not on a press, which could be the second half of the double click that opened it. -->
      <DialogOverlay class="dialog-scrim" @click="sticky || emit('close')" />
      <DialogContent
        class="dialog"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @open-auto-focus="focusFirst"
        @interact-outside.prevent
      >
        <div class="dialog-head">
          <div>
            <DialogTitle class="serif two-lines">{{ title }}</DialogTitle>
            <slot name="subtitle" />
          </div>
          <slot name="aside" />
        </div>
        <div class="dialog-body"><slot /></div>
        <div v-if="$slots.footer" class="dialog-foot"><slot name="footer" /></div>
        <DialogClose class="btn ghost icon dialog-close" aria-label="Close"><X /></DialogClose>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.dialog-scrim {
  position: fixed;
  inset: 0;
  z-index: 20;
  background: var(--scrim);
}
/* The scrim already takes the pointer. To inherit the body's `none` would restyle every element of the page. */
:global(#app) {
  pointer-events: auto;
}
.dialog {
  position: fixed;
  z-index: 20;
  inset: 0;
  margin: auto;
  height: fit-content;
  max-width: calc(100vw - 24px);
  max-height: calc(100vh - 24px);
  display: flex;
  flex-direction: column;
  border-radius: 16px;
  background: var(--surface-1);
  box-shadow:
    0 0 0 1px var(--line-2),
    var(--shadow-modal);
  outline: none;
}
.dialog-head {
  display: flex;
  align-items: center;
  gap: var(--sp-4);
  padding: 16px 56px 14px 28px;
  border-bottom: 1px solid var(--line);
  & > :first-child {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  /* A control lines up with the title and the close button, however long the subtitle. */
  & > :slotted(:is(.btn, .input, .switch)) {
    align-self: start;
    margin-block: -1px;
  }
  h2 {
    font-size: var(--fs-title);
    line-height: 30px;
  }
}
.dialog-body {
  min-height: 0;
  overflow: auto;
  padding: 20px 28px;
}
.dialog-foot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--sp-2);
  padding: 12px 28px;
  border-top: 1px solid var(--line);
}
.dialog-close {
  position: absolute;
  top: 15px;
  right: 16px;
}
</style>
