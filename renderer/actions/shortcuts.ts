import { actionOn } from './actions'
import { chordOf, chordsOf, digitOf, isMac } from './keys'
import { holdForDialog } from './lazy-dialog'

const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio], [type=file])'
const OWNS_ITS_KEYS = 'dialog, [role=dialog], [role=menu], [role=listbox]'
const POPOVER_OPENER = '[aria-haspopup][aria-expanded=true]'
const CONTROL = 'button, a[href], input, summary'
const MOVES = /^(Tab|Arrow|Page|Home|End)/

/** Controls that were last reached by the pointer. A dialog that hands the focus back to one changes nothing. */
const clicked = new WeakSet<EventTarget>()

/** A Mac's fields use Ctrl with a letter. Alt with a digit types a sign there, and on the number pad in Windows. */
const typesNothing = (event: KeyboardEvent, chord: string) =>
  /^F\d+$/.test(chord) ||
  (/^Mod\+(Shift\+)?[A-Z]$/.test(chord) && (!isMac || event.metaKey)) ||
  (!isMac && /^Alt\+\d$/.test(chord) && event.code.startsWith('Digit'))

/** The groups of actions that can be reached from a text field, by a key that types nothing. */
const WHILE_TYPING = ['Help', 'Go to', 'Campaign']

const worksWhileTyping = (event: KeyboardEvent, chord: string) =>
  typesNothing(event, chord) && WHILE_TYPING.includes(actionOn(chordsOf(event))?.group ?? '')

/** A field lists in `data-lets-through` the keys that it has no use for, or actions by their id or group. */
function letsThrough(field: HTMLElement, event: KeyboardEvent): boolean {
  const listed = field.dataset.letsThrough?.split(' ')
  if (!listed) return false
  const action = actionOn(chordsOf(event))
  return [chordOf(event), action?.id, action?.group].some((name) => name && listed.includes(name))
}

/** Whether a key press is the page's to act on, and not the focused element's. */
export function isForThePage(event: KeyboardEvent): boolean {
  const { target } = event
  if (event.defaultPrevented) return false
  if (!(target instanceof HTMLElement)) return true
  const chord = chordOf(event)
  // A sheet in a dialog is printed and saved as any other is.
  if (['Mod+P', 'Mod+S'].includes(chord) && target.closest('[role=dialog]')) return typesNothing(event, chord)
  if (target.matches(TEXT_FIELD)) {
    return letsThrough(target, event) || (worksWhileTyping(event, chord) && !target.closest(OWNS_ITS_KEYS))
  }
  if (target.closest(OWNS_ITS_KEYS)) return ['Mod+Z', 'Mod+Shift+Z', 'Mod+Y'].includes(chord)
  if (chord === 'Escape' && document.querySelector(POPOVER_OPENER)) return false
  // Space and Enter press a control that was reached by keyboard, but not one that was last clicked.
  return !(['Space', 'Enter'].includes(chord) && target.matches(CONTROL) && !clicked.has(target))
}

function trackClickedControls(): void {
  let movedBy: 'pointer' | 'keys' | null = null
  addEventListener('pointerdown', () => (movedBy = 'pointer'), true)
  addEventListener('keydown', ({ key }) => (movedBy = MOVES.test(key) ? 'keys' : null), true)
  addEventListener('focusin', ({ target }) => {
    if (target && movedBy === 'pointer') clicked.add(target)
    if (target && movedBy === 'keys') clicked.delete(target)
  })
}

/** Safari ends the composition first, and marks the Enter that ended it only by this key code. */
const INPUT_METHOD_KEY = 229

/**
 * Every key press passes this before any other listener, so none of those needs to ask whether the key belongs to an
 * input method, is being held down, or is for a dialog that has not arrived.
 */
function gateKeys(): void {
  let pressedOn: EventTarget | null = null

  /** A held key goes on moving, or typing where it began. It never accepts, closes or deals one thing after another. */
  function mayRepeat(event: KeyboardEvent): boolean {
    const { key, target } = event
    if (key === 'Enter' || key === 'Escape') return false
    if (MOVES.test(key) || event.ctrlKey || event.metaKey) return true
    if (target instanceof Element && target.matches(TEXT_FIELD)) return target === pressedOn
    return Boolean(actionOn(chordsOf(event))?.repeats)
  }

  function gate(event: KeyboardEvent) {
    // Choosing one of a field's remembered entries sends a `keydown` that has no key.
    if (!event.key || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return event.stopImmediatePropagation()
    if (!event.repeat) pressedOn = event.target
    if ((event.repeat && !mayRepeat(event)) || holdForDialog(event)) {
      event.preventDefault()
      event.stopImmediatePropagation()
    }
  }
  addEventListener('keydown', gate, true)
}

/** In a field for digits, the top row types them on every layout. */
function typeDigit(event: KeyboardEvent): void {
  const { target } = event
  const digit = digitOf(event)
  if (!(target instanceof HTMLInputElement && target.matches('[inputmode=numeric], [data-digits]'))) return
  if (event.defaultPrevented || digit === event.key || digit !== chordOf(event)) return
  event.preventDefault()
  target.setRangeText(digit, target.selectionStart ?? 0, target.selectionEnd ?? 0, 'end')
  target.dispatchEvent(new Event('input', { bubbles: true }))
}

function runShortcut(event: KeyboardEvent): void {
  const action = isForThePage(event) && actionOn(chordsOf(event))
  if (!action) return
  // Even a disabled action keeps its key, which would otherwise press the button that was last clicked.
  event.preventDefault()
  if (!action.disabled && (!event.repeat || action.repeats)) action.run()
}

/** Windows and Linux move the focus to the menu bar when Alt is let go, since they never see what the page used it with. */
function keepAltFromTheMenuBar(): void {
  let wasInAChord = false
  addEventListener('keydown', ({ key, repeat }) => repeat || (wasInAChord = key !== 'Alt'), true)
  addEventListener('pointerdown', () => (wasInAChord = true), true)
  addEventListener('keyup', (event) => event.key === 'Alt' && wasInAChord && event.preventDefault())
}

export function listenForShortcuts(): void {
  gateKeys()
  keepAltFromTheMenuBar()
  trackClickedControls()
  addEventListener('keydown', runShortcut)
  addEventListener('keydown', typeDigit)
}
