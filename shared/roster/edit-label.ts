import type { Draft } from '../engine/characters'

/** By the one field that was changed, and what it was changed to. */
const LABELS: Record<string, (names: string) => string> = {
  'concealed true': (names) => `Hide ${names} from the players`,
  'concealed false': (names) => `Reveal ${names}`,
  'minion true': (names) => `Treat ${names} as a minion`,
  'minion false': (names) => `Stop treating ${names} as a minion`,
  'away true': (names) => `Mark ${names} as away`,
  'away false': (names) => `Mark ${names} as back`,
  'gmRun true': (names) => `Let the GM run ${names}`,
  'gmRun false': (names) => `Let the players run ${names}`,
  'side party': (names) => `Move ${names} to the party`,
  'side ally': (names) => `Move ${names} to the allies`,
  'side enemy': (names) => `Move ${names} to the enemy`,
  'side neutral': (names) => `Make ${names} neutral`,
}

/** What Undo calls a change to some characters. */
export function editLabel(names: string, change: Draft): string {
  const changed = Object.entries(change).map(([field, value]) => `${field} ${String(value)}`)
  return LABELS[changed.join()]?.(names) ?? `Edit ${names}`
}
