import { allActions } from './actions'
import { chordOf } from './keys'

const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio], [type=file])'
const OWNS_ITS_KEYS = '[role=dialog], [role=menu], [role=listbox]'
const CONTROL = 'button, a[href], input, summary'

let byPointer = false
let pointerFocus: EventTarget | null = null

/** Whether a key press is the page's to act on, and not the focused element's. */
export function isForThePage(event: KeyboardEvent): boolean {
  const { target } = event
  if (event.defaultPrevented || event.isComposing) return false
  if (!(target instanceof HTMLElement)) return true
  const chord = chordOf(event)
  // A field lists in `data-lets-through` the keys that it has no use for.
  if (target.matches(TEXT_FIELD))
    return chord === 'Mod+K' || (target.dataset.letsThrough?.split(' ').includes(chord) ?? false)
  if (target.closest(OWNS_ITS_KEYS)) return ['Mod+Z', 'Mod+Shift+Z', 'Mod+Y'].includes(chord)
  // Space and Enter press a control that was reached by keyboard, but not one that was last clicked.
  return !(['Space', 'Enter'].includes(chord) && target.matches(CONTROL) && target !== pointerFocus)
}

export function listenForShortcuts(): void {
  addEventListener('pointerdown', () => (byPointer = true), true)
  addEventListener('keydown', () => (byPointer = false), true)
  addEventListener('focusin', ({ target }) => (pointerFocus = byPointer ? target : null))
  addEventListener('keydown', (event) => {
    if (!isForThePage(event)) return
    const chord = chordOf(event)
    const action = allActions().findLast(({ keys, disabled }) => !disabled && keys?.includes(chord))
    if (!action) return
    event.preventDefault()
    if (!event.repeat || action.repeats) action.run()
  })
}
