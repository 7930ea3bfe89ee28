import { isFriendly, type Character } from '../engine/records'
import { capitalised } from '../engine/text/phrase'
import { compareText } from '../engine/text/typed-text'

/** As much of a character as a list needs. */
export type RosterEntry = Pick<
  Character,
  'id' | 'name' | 'kind' | 'side' | 'archived' | 'tags' | 'player' | 'portrait' | 'minion' | 'concealed'
> & { dead?: boolean }

export const SHELVES = ['party', 'npcs', 'bestiary', 'archive'] as const
export type Shelf = (typeof SHELVES)[number]

export function shelfOf(entry: RosterEntry): Shelf {
  if (entry.archived) return 'archive'
  if (entry.kind === 'template') return 'bestiary'
  return isFriendly(entry) ? 'party' : 'npcs'
}

/** The party first, then NPCs, the bestiary and the archive, each by name. */
export function inRosterOrder(entries: RosterEntry[]): RosterEntry[] {
  const shelves = Map.groupBy(entries, shelfOf)
  return SHELVES.flatMap((shelf) => shelves.get(shelf)?.sort((a, b) => compareText(a.name, b.name)) ?? [])
}

/** "Played by Sam", "Enemy", "Dead · Enemy", "Template". */
export function roleOf({ kind, side, player, dead }: RosterEntry): string {
  if (kind === 'template') return 'Template'
  const role = side === 'party' && player ? `Played by ${player}` : capitalised(side)
  return dead ? `Dead · ${role}` : role
}

export const noteOn = (entry: RosterEntry) => [roleOf(entry), ...entry.tags].join(' · ')
