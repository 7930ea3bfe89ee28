import fuzzysort, { type SnapshotKeys } from 'fuzzysort'
import { LIMITS } from '../engine/limits'
import type { RosterEntry } from './roster-entry'

/** Letters scattered through a name score below this. */
const THRESHOLD = 0.4

const indexes = new WeakMap<RosterEntry[], SnapshotKeys<RosterEntry>>()

function indexOf(entries: RosterEntry[]) {
  const index =
    indexes.get(entries) ?? fuzzysort.snapshot(entries, { keys: ['name', 'player', ({ tags }) => tags.join(' ')] })
  indexes.set(entries, index)
  return index
}

/** Those who match by name, tag or player, best first. A name counts for more than the rest. */
export function searchRoster(entries: RosterEntry[], query: string): RosterEntry[] {
  if (!query.trim()) return entries
  const found = fuzzysort.go(query, indexOf(entries), {
    threshold: THRESHOLD,
    limit: 0,
    scoreFn: (result) => result.score * (result[0]?.score ? 1 : 0.7),
  })
  return found.map(({ obj }) => obj)
}

export interface Wanted {
  name: string
  count: number
}

/** "5 ganger", "ganger 5" or "ganger x5". A number that is part of a name on the roster is not a count. */
export function readWanted(typed: string, entries: RosterEntry[]): Wanted {
  const whole = typed.trim().replace(/\s+/g, ' ')
  const found = (
    /^(?<count>\d+)(?: ?[x×*])?(?: (?<name>.*))?$/i.exec(whole) ??
    /^(?<name>.+?)(?: [x×*] ?|[×*]| )(?<count>\d+)$/i.exec(whole)
  )?.groups
  const isAName = () => entries.some(({ name }) => name.toLowerCase() === whole.toLowerCase())
  if (!found || isAName()) return { name: whole, count: 1 }
  return { name: found.name ?? '', count: Number(found.count) }
}

export const whyNotWanted = ({ name, count }: Wanted): string | null => {
  if (count < 1 || count > LIMITS.combatants) return `The number of creatures must be from 1 to ${LIMITS.combatants}.`
  return name.length > LIMITS.name ? `A name can be at most ${LIMITS.name} characters long.` : null
}
