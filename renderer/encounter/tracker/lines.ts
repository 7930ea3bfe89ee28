import { creatureOf, groupsAmong, pluralOf } from '@shared/engine/fight/groups'
import type { Character, Id, Side } from '@shared/engine/records'

export interface TrackerGroup {
  key: string
  /** "Thugs" */
  name: string
  side: Side
  concealed: boolean
  /** In the order in which they were made, which is that of their numbers. */
  members: Id[]
}

/** One line of the tracker: a combatant, or a group. `ids` are those whom it shows, so an unfolded group has none. */
export type Line = { who: Id; group?: undefined; ids: Id[] } | { who?: undefined; group: TrackerGroup; ids: Id[] }

export const groupsOf = (people: Character[]): TrackerGroup[] =>
  [...groupsAmong(people.toSorted((a, b) => a.id - b.id))].flatMap(([key, copies]) =>
    copies.slice(0, 1).map((first) => ({
      key,
      name: pluralOf(creatureOf(first)),
      side: first.side,
      concealed: first.concealed,
      members: copies.map(({ id }) => id),
    })),
  )

/** A group stands where the first of it acts. Unfolded, its members have their own places in the order. */
export function linesOf(order: Id[], groupOf: Map<Id, TrackerGroup>, unfolded: string[]): Line[] {
  const placed = new Set<TrackerGroup>()
  return order.flatMap((who) => {
    const group = groupOf.get(who)
    const folded = group !== undefined && !unfolded.includes(group.key)
    const lines: Line[] = group && !placed.has(group) ? [{ group, ids: folded ? group.members : [] }] : []
    if (group) placed.add(group)
    return folded ? lines : [...lines, { who, ids: [who] }]
  })
}
