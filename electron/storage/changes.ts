import type { Id, Records } from '@shared/engine/records'

/** A character's state before and after a command, as JSON text. */
export type States = [before: string, after: string]

/** One row before and after a command, as JSON text. Null where there was no row. */
export interface Change {
  table: keyof Records
  id: Id
  before: string | null
  after: string | null
  /** Set for a character whose state is all that differs. */
  states?: States
}

/** Each row's first image and its last, for the rows that end up different. The search index is quickest in id order. */
export function netChanges(changes: Change[]): Change[] {
  const rows = new Map<string, Change>()
  for (const change of changes) {
    const key = `${change.table} ${change.id}`
    const first = rows.get(key)
    const states: States | undefined = first?.states && change.states && [first.states[0], change.states[1]]
    rows.set(key, first ? { ...first, after: change.after, states } : change)
  }
  return [...rows.values()].filter(({ before, after }) => before !== after).sort((a, b) => a.id - b.id)
}

/** What takes all of these back. */
export const reversal = (changes: Change[]): Change[] =>
  netChanges(changes).map(({ table, id, before, after, states }) => ({
    table,
    id,
    before: after,
    after: before,
    states: states && [states[1], states[0]],
  }))
