import fuzzysort, { type SnapshotKeys } from 'fuzzysort'
import { fold } from '../engine/text/typed-text'
import type { RosterEntry } from './roster-entry'

/** Letters scattered through a name score below this. */
const THRESHOLD = 0.4

const indexes = new WeakMap<RosterEntry[], SnapshotKeys<RosterEntry>>()

function indexOf(entries: RosterEntry[]) {
  const index =
    indexes.get(entries) ??
    fuzzysort.snapshot(entries, {
      keys: [({ name }) => fold(name), ({ player }) => fold(player), ({ tags }) => fold(tags.join(' '))],
    })
  indexes.set(entries, index)
  return index
}

/** Those who match by name, tag or player, best first. A name counts for more than the rest. */
export function searchRoster(entries: RosterEntry[], query: string): RosterEntry[] {
  if (!query.trim()) return entries
  const found = fuzzysort.go(fold(query), indexOf(entries), {
    threshold: THRESHOLD,
    limit: 0,
    scoreFn: (result) => result.score * (result[0]?.score ? 1 : 0.7),
  })
  return found.map(({ obj }) => obj)
}
