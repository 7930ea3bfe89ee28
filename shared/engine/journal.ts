import { outcome, type Cast, type Outcome, type SeenGroup, type Telling } from './outcome'
import { IDS_PER_COMMAND, isFriendly, type Id } from './records'
import type { Report, World } from './world'

/** A line's public text, with ids in place of names. Only `knownLine` puts it into words. */
export type SeenText = (string | Id)[] | SeenGroup

/** Its id tells which command wrote it: see `serialOf`. */
export interface JournalLine extends Outcome, Omit<Telling, 'seen'> {
  id: Id
  minute: number
  encounter: Id | null
  round: number | null
  who: Id[]
  seen?: SeenText
}

/** Stands for a command that reported nothing, so that every change has a line. */
export const bookkeeping = outcome<{ label: string; who: Id[] }>('bookkeeping', ({ label, who }, cast) => {
  for (const id of who) cast.name(id)
  return { kind: 'people', text: [label], quiet: true }
})

/** Stands on each side of an id in a text. It is one of the code points that Unicode sets aside for such uses. */
const MARK = '\uFDD0'

/** Tells the outcome again with ids for names. What happened out of the players' sight never becomes public. */
function seenText(world: World, { kind, data }: Report, cast: Cast): SeenText | undefined {
  const inSight = (id: Id) => world.characters.lastKnown(id)?.concealed === false
  const named: Id[] = []
  const { seen } = kind.tell(data, { ...cast, name: (id) => `${MARK}${named.push(id) - 1}${MARK}` })
  if (typeof seen === 'object') {
    const group = seen.group.filter(inSight)
    return group.length ? { ...seen, group } : undefined
  }
  const parts = seen?.split(MARK).map((part, i) => (i % 2 ? (named[Number(part)] ?? part) : part))
  return parts?.every((part) => typeof part === 'string' || inSight(part)) ? parts.filter(Boolean) : undefined
}

/** What a command reported, in words. */
export function journalLines(world: World): JournalLine[] {
  return world.reports.map((report, i) => {
    const { kind, data, minute, encounter, round } = report
    const who = new Set<Id>()
    const cast: Cast = {
      name(id) {
        who.add(id)
        return world.characters.lastKnown(id)?.name ?? 'Someone'
      },
      isFriendly(id) {
        const character = world.characters.lastKnown(id)
        return character !== undefined && isFriendly(character)
      },
    }
    const { seen, ...telling } = kind.tell(data, cast)
    const id = world.serial * IDS_PER_COMMAND + i
    const line = { id, type: kind.type, data, minute, encounter, round, who: [...who], ...telling }
    return seen ? { ...line, seen: seenText(world, report, cast) } : line
  })
}
