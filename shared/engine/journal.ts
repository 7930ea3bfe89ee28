import { outcome, type NameResolver, type Outcome, type SeenGroup, type JournalText } from './outcome'
import { IDS_PER_COMMAND, isFriendly, type Id } from './records'
import type { Report, Told, World } from './world'

/** A line's public text, with ids in place of names. Only `knownLine` puts it into words. */
export type SeenText = (string | Id)[] | SeenGroup

export interface JournalLine extends Outcome, Omit<JournalText, 'seen'> {
  id: Id
  /** The command that wrote it, by which it is amended or undone. */
  commandId: number
  minute: number
  encounter: Id | null
  round: number | null
  who: Id[]
  seen?: SeenText
}

/** Stands for a command that reported nothing, so that every change has a line. */
export const bookkeeping = outcome<{ label: string; who: Id[] }>('bookkeeping', ({ label, who }, people) => {
  for (const id of who) people.name(id)
  return { kind: 'people', text: [label], quiet: true }
})

/** Stands on each side of an id in a text. It is one of the code points that Unicode sets aside for such uses. */
const MARK = '\uFDD0'

/** Tells the outcome again with ids for names. What happened out of the players' sight never becomes public. */
function seenText(world: World, { kind, data }: Report, people: NameResolver): SeenText | undefined {
  const inSight = (id: Id) => world.characters.lastKnown(id)?.concealed === false
  const named: Id[] = []
  const { seen } = kind.tell(data, { ...people, name: (id) => `${MARK}${named.push(id) - 1}${MARK}` })
  if (typeof seen === 'object') {
    const group = seen.group.filter(inSight)
    return group.length ? { ...seen, group } : undefined
  }
  const parts = seen?.split(MARK).map((part, i) => (i % 2 ? (named[Number(part)] ?? part) : part))
  return parts?.every((part) => typeof part === 'string' || inSight(part)) ? parts.filter(Boolean) : undefined
}

/** One report in words. They are worked out once, so nothing asks for them while the command's own rules are running. */
export function told(world: World, report: Report): Told {
  if (report.told) return report.told
  const who = new Set<Id>()
  const people: NameResolver = {
    name(id) {
      who.add(id)
      return world.characters.lastKnown(id)?.name ?? 'Someone'
    },
    isFriendly(id) {
      const character = world.characters.lastKnown(id)
      return character !== undefined && isFriendly(character)
    },
  }
  return (report.told = { words: report.kind.tell(report.data, people), who, people })
}

/** What a command reported, in words. */
export function journalLines(world: World): JournalLine[] {
  return world.reports.map((report, i) => {
    const { type, data, minute, encounter, round } = report
    const { words, who, people } = told(world, report)
    const { commandId } = world
    const id = commandId * IDS_PER_COMMAND + i
    const seen = words.seen ? seenText(world, report, people) : undefined
    return { id, commandId, type, data, minute, encounter, round, who: [...who], ...words, seen }
  })
}
