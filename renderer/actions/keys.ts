export const isMac = navigator.userAgent.includes('Mac')

/** The digit of a key on the top row or the number pad, on any layout: AZERTY's top row needs no Shift. */
export function digitOf({ key, code, shiftKey }: KeyboardEvent): string | null {
  if (/^\d$/.test(key)) return key
  return shiftKey ? null : (/^Digit(\d)$/.exec(code)?.[1] ?? null)
}

/** Its own letter or sign; or, on a keyboard with another alphabet, the Latin letter that shares the key. */
function signOf({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space'
  if (key.length > 1) return key
  const foreign = /\p{L}/u.test(key) && !/\p{Script=Latin}/u.test(key)
  return (foreign && /^Key([A-Z])$/.exec(code)?.[1]) || key.toUpperCase()
}

/** A key press in the form that actions use. */
export function chordOf(event: KeyboardEvent): string {
  const key = digitOf(event) ?? signOf(event)
  // A sign such as "?" already says whether Shift was held.
  const shift = event.shiftKey && (key.length > 1 || /\p{L}/u.test(key))
  return [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shift && 'Shift', key]
    .filter(Boolean)
    .join('+')
}

const WORDS: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Escape: 'Esc',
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
