import { plainDigits } from '@shared/engine/text/typed-text'

export const isMac = navigator.userAgent.includes('Mac')

/** The digit of a key on the top row or the number pad, on any layout: AZERTY's top row needs no Shift. */
export function digitOf({ key, code, shiftKey }: KeyboardEvent): string | null {
  if (/^\p{Nd}$/u.test(key)) return plainDigits(key)
  return shiftKey ? null : (/^Digit(\d)$/.exec(code)?.[1] ?? null)
}

/** Its own letter or sign; or, on a keyboard with another alphabet, the Latin letter that shares the key. */
function signOf({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space'
  // The key that a Mac calls delete.
  if (key === 'Backspace' && isMac) return 'Delete'
  if (key.length > 1) return key
  const foreign = /\p{L}/u.test(key) && !/\p{Script=Latin}/u.test(key)
  return (foreign && /^Key([A-Z])$/.exec(code)?.[1]) || key.toUpperCase()
}

function withModifiers(event: KeyboardEvent, key: string): string {
  // A sign such as "?" already says whether Shift was held.
  const shift = event.shiftKey && (key.length > 1 || /\p{L}/u.test(key))
  return [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shift && 'Shift', key]
    .filter(Boolean)
    .join('+')
}

/** A key press in the form that actions use. */
export const chordOf = (event: KeyboardEvent): string => withModifiers(event, digitOf(event) ?? signOf(event))

/** What a key press may mean, the likelier first. One key of AZERTY's top row is both "-" and "6". */
export const chordsOf = (event: KeyboardEvent): string[] => [withModifiers(event, signOf(event)), chordOf(event)]

const WORDS: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Delete: isMac ? '⌫' : 'Delete',
  Escape: 'Esc',
  '-': '−',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
}

export const keyWords = (chord: string) =>
  chord
    .split(/\+(?!$)/)
    .map((key) => WORDS[key] ?? key)
    .join(' ')

/** "Add combatants (A)" */
export const withKey = (words: string, [chord]: string[] = []) => (chord ? `${words} (${keyWords(chord)})` : words)
