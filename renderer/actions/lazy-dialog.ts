import { promiseTimeout } from '@vueuse/core'
import { defineAsyncComponent, type Component } from 'vue'

// A dialog's code is fetched when it first opens. Keys pressed meanwhile would be shortcuts for the fight behind it.

let loading = 0
const held: KeyboardEvent[] = []

/** Keeps a key for later if a dialog is on its way, or if earlier keys are still waiting. Says whether it did. */
export function holdForDialog(event: KeyboardEvent): boolean {
  // The browser's own keys, such as reload, are left to it.
  const isBrowsers = /^F\d+$/.test(event.key) || (event.key === 'r' && (event.ctrlKey || event.metaKey))
  if (!event.isTrusted || isBrowsers || !(loading || held.length)) return false
  held.push(event)
  return true
}

/** Text is typed and Esc closes, but nothing is chosen or accepted in a dialog that the GM had not yet seen. */
function pressAgain(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey } = event
  const focused = document.activeElement ?? document.body
  const isTyping = focused.matches(':read-write') && !ctrlKey && !metaKey
  if (isTyping && key.length === 1) document.execCommand('insertText', false, key)
  else if (isTyping && key === 'Backspace') document.execCommand('delete')
  else if (key === 'Escape' || !focused.closest('dialog, [role=dialog]'))
    focused.dispatchEvent(new KeyboardEvent('keydown', event))
  // What follows was meant for another field, or for after the dialog.
  else if (key === 'Enter' || key === 'Tab') held.length = 0
}

async function releaseKeys(): Promise<void> {
  while (held.length) {
    await promiseTimeout(0)
    const next = !loading && held.shift()
    if (!next) return
    pressAgain(next)
  }
}

/** `defineAsyncComponent`, for anything that takes the keyboard when it opens. */
export const lazyDialog = <Dialog extends Component>(load: () => Promise<{ default: Dialog }>) =>
  defineAsyncComponent(async () => {
    loading++
    try {
      return (await load()).default
    } catch (problem) {
      held.length = 0
      throw problem
    } finally {
      loading--
      void releaseKeys()
    }
  })
