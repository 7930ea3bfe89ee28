import { outcome, type Cast, type Outcome, type Telling } from './outcome'
import { IDS_PER_COMMAND, isFriendly, type Id } from './records'
import type { World } from './world'

/** Its id tells which command wrote it: see `serialOf`. */
export interface JournalLine extends Outcome, Telling {
  id: Id
  minute: number
  encounter: Id | null
  round: number | null
  who: Id[]
}

/** Stands for a command that reported nothing, so that every change has a line. */
export const bookkeeping = outcome<{ label: string; who: Id[] }>('bookkeeping', ({ label, who }, cast) => {
  for (const id of who) cast.name(id)
  return { kind: 'people', text: [label], quiet: true }
})

/** What a command reported, in words. */
export function journalLines(world: World): JournalLine[] {
  return world.reports.map(({ kind, data, minute, encounter, round }, i) => {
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
    const secret = [...who].some((id) => world.characters.lastKnown(id)?.concealed)
    const id = world.serial * IDS_PER_COMMAND + i
    return { id, type: kind.type, data, minute, encounter, round, who: [...who], ...telling, ...(!secret && { seen }) }
  })
}
