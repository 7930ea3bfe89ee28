import { allActions } from './actions'
import { chordOf, isMac } from './keys'

const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio], [type=file])'
const OWNS_ITS_KEYS = 'dialog, [role=dialog], [role=menu], [role=listbox]'
const POPOVER_OPENER = '[aria-haspopup][aria-expanded=true]'
const CONTROL = 'button, a[href], input, summary'

/** Controls that were last reached by the pointer. A dialog that hands the focus back to one changes nothing. */
const clicked = new WeakSet<EventTarget>()

/** Alt with a digit types a sign on a Mac, and on the number pad in Windows. */
const typesNothing = (event: KeyboardEvent, chord: string) =>
  ['Mod+K', 'F1'].includes(chord) || (!isMac && /^Alt\+\d$/.test(chord) && event.code.startsWith('Digit'))

/** Whether a key press is the page's to act on, and not the focused element's. */
export function isForThePage(event: KeyboardEvent): boolean {
  const { target } = event
  // Choosing one of a field's remembered entries sends a `keydown` that has no key.
  if (!event.key || event.defaultPrevented || event.isComposing) return false
  if (!(target instanceof HTMLElement)) return true
  const chord = chordOf(event)
  // A field lists in `data-lets-through` the keys that it has no use for.
  if (target.matches(TEXT_FIELD)) {
    if (target.dataset.letsThrough?.split(' ').includes(chord)) return true
    return typesNothing(event, chord) && !target.closest(OWNS_ITS_KEYS)
  }
  if (target.closest(OWNS_ITS_KEYS)) return ['Mod+Z', 'Mod+Shift+Z', 'Mod+Y'].includes(chord)
  if (chord === 'Escape' && document.querySelector(POPOVER_OPENER)) return false
  // Space and Enter press a control that was reached by keyboard, but not one that was last clicked.
  return !(['Space', 'Enter'].includes(chord) && target.matches(CONTROL) && !clicked.has(target))
}

function trackClickedControls(): void {
  let movedBy: 'pointer' | 'keys' | null = null
  addEventListener('pointerdown', () => (movedBy = 'pointer'), true)
  addEventListener('keydown', ({ key }) => (movedBy = /^(Tab|Arrow|Home|End)/.test(key) ? 'keys' : null), true)
  addEventListener('focusin', ({ target }) => {
    if (target && movedBy === 'pointer') clicked.add(target)
    if (target && movedBy === 'keys') clicked.delete(target)
  })
}

/** A held Enter would press one button again and again, or accept one question after another. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== 'Enter' || event.target instanceof HTMLTextAreaElement) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Windows and Linux move the focus to the menu bar when Alt is let go, since they never see what the page used it with. */
function keepAltFromTheMenuBar(): void {
  let wasInAChord = false
  addEventListener('keydown', ({ key, repeat }) => repeat || (wasInAChord = key !== 'Alt'), true)
  addEventListener('pointerdown', () => (wasInAChord = true), true)
  addEventListener('keyup', (event) => event.key === 'Alt' && wasInAChord && event.preventDefault())
}

export function listenForShortcuts(): void {
  addEventListener('keydown', ignoreHeldEnter, true)
  keepAltFromTheMenuBar()
  trackClickedControls()
  addEventListener('keydown', (event) => {
    if (!isForThePage(event)) return
    const chord = chordOf(event)
    const action = allActions().findLast(({ keys, disabled }) => !disabled && keys?.includes(chord))
    if (!action) return
    event.preventDefault()
    if (!event.repeat || action.repeats) action.run()
  })
}
