import { useLocalStorage } from '@vueuse/core'

/** Where a key works. One that works anywhere cannot be shared with any screen's. */
export type Scope = 'Anywhere' | 'Encounter' | 'Fights' | 'Roster' | 'Downtime' | 'Journal'

/** Something whose key the GM can change. */
export interface Shortcut {
  id: string
  label: string
  scope: Scope
  /** The name of the game that it belongs to, or null if it is in every game. */
  game: string | null
  defaults: string[]
}

/** The GM's own keys by shortcut, kept on this computer. An empty list means no key. */
const rebound = useLocalStorage<Partial<Record<string, string[]>>>('shortcuts', {})

export const boundKeys = ({ id, defaults }: Shortcut): string[] => rebound.value[id] ?? defaults

export const isRebound = ({ id }: Shortcut) => id in rebound.value

export function bind({ id, defaults }: Shortcut, keys: string[]): void {
  const { [id]: _, ...others } = rebound.value
  rebound.value = keys.join(' ') === defaults.join(' ') ? others : { ...others, [id]: keys }
}

export const resetAllKeys = () => (rebound.value = {})

/** `keysOf` gives a shortcut's present keys, for an action and for wherever they are shown. */
export function defineShortcuts<Name extends string>(
  game: string | null,
  table: Record<Name, [scope: Scope, label: string, ...defaults: string[]]>,
) {
  const idOf = (name: string) => (game ? `${game}: ${name}` : name)
  const shortcuts = Object.entries<[Scope, string, ...string[]]>(table).map(
    ([name, [scope, label, ...defaults]]): Shortcut => ({ id: idOf(name), label, scope, game, defaults }),
  )
  const keysOf = (name: Name): string[] => {
    const [, , ...defaults] = table[name]
    return rebound.value[idOf(name)] ?? defaults
  }
  return { shortcuts, keysOf }
}

const canMeet = (a: Shortcut, b: Shortcut) =>
  (a.game === b.game || !a.game || !b.game) && (a.scope === b.scope || [a.scope, b.scope].includes('Anywhere'))

/** The others that hold any of `keys` where `shortcut` works. Two that come with the same key are never on offer together. */
export function rivalsOf(shortcut: Shortcut, keys: string[], all: Shortcut[]): Shortcut[] {
  const comeWith = (key: string, ...both: Shortcut[]) => both.every(({ defaults }) => defaults.includes(key))
  return all.filter(
    (other) =>
      other.id !== shortcut.id &&
      canMeet(shortcut, other) &&
      keys.some((key) => boundKeys(other).includes(key) && !comeWith(key, shortcut, other)),
  )
}

const FIXED_KEYS: [RegExp, string][] = [
  [/^(Shift\+)?Enter$/, 'presses a button, or deals what is in hand'],
  [/^(Shift\+)?Arrow/, 'moves the selection'],
  [/^[\d.,-]$/, 'types damage'],
  [/^Mod\+(Shift\+)?[YZ]$/, 'is Undo or Redo'],
  [/^Mod\+[ACVX]$/, 'selects, copies or pastes'],
  [/^Mod\+O$/, 'opens a campaign'],
  [/^Mod\+P$/, 'prints'],
  [/^Mod\+S$/, 'checks that the campaign is saved'],
  [/^Mod\+[-+=0]$/, 'zooms'],
  [/^(Mod\+(Shift\+)?[NQTW]|Mod\+R|Alt\+F4|F5|F11)$|(Escape|Tab)$/, 'belongs to the window'],
  [/(Dead|Unidentified|Lock)$/, 'cannot be a shortcut'],
]

/** What a key does that cannot be changed, or nothing if the GM is free to use it. */
export const fixedUseOf = (chord: string) => FIXED_KEYS.find(([pattern]) => pattern.test(chord))?.[1]
