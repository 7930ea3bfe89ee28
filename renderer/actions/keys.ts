const isMac = navigator.userAgent.includes('Mac')

/** The digit of a key on the top row or the number pad, on any layout: AZERTY's top row needs no Shift. */
export function digitOf({ key, code, shiftKey }: KeyboardEvent): string | null {
  if (/^\d$/.test(key)) return key
  return shiftKey ? null : (/^Digit(\d)$/.exec(code)?.[1] ?? null)
}

/** A key press in the form that actions use. */
export function chordOf(event: KeyboardEvent): string {
  const key =
    event.key === ' ' ? 'Space' : (digitOf(event) ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key))
  // A sign such as "?" already says whether Shift was held.
  const shift = event.shiftKey && (key.length > 1 || /\p{L}/u.test(key))
  return [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shift && 'Shift', key]
    .filter(Boolean)
    .join('+')
}

const WORDS: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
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
