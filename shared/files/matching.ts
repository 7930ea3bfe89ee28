import { profileSchema, sameSide, type Id, type Profile, type Side } from '../engine/records'
import type { Brought, ImportRecord } from '../engine/records/import-record'
import { plainName } from './cells'
import type { Entry } from './entries'
import { ownOrigin } from './own-characters'

export interface Known extends Pick<Profile, 'name' | 'origin' | 'side' | 'player'> {
  id: Id
}

export interface Match {
  id: Id
  /** Why the file may be about someone else, or null. */
  doubt: string | null
}

const STANDING: Record<Side, string> = { party: 'in the party', ally: 'an ally', enemy: 'an enemy', neutral: 'neutral' }

const playerOf = ({ draft }: Entry) => plainName({ name: String(draft.player ?? '') })
const said = ({ cells, draft }: Brought) => JSON.stringify(cells ?? draft)

/**
 * Who on the roster each entry is, or null. The surest signs are tried first, and nobody is matched twice, so that two
 * Guards in a file stay two. `side` is where the GM has said that newcomers go.
 */
export function matchEntries(
  entries: Entry[],
  roster: Known[],
  records: Map<Id, ImportRecord>,
  campaign: string,
  side?: Side,
): (Match | null)[] {
  const matches = entries.map((): Match | null => null)
  const taken = new Set<Id>()

  type Doubt = (known: Known, entry: Entry) => string | null
  function matchBy(keysOf: (known: Known) => string[], keyOf: (entry: Entry) => string, doubtOf: Doubt, sure = true) {
    if (!matches.includes(null)) return
    const keyed = roster.flatMap((known) => (taken.has(known.id) ? [] : keysOf(known).map((key) => ({ key, known }))))
    const free = Map.groupBy(keyed, ({ key }) => key)
    entries.forEach((entry, i) => {
      const fits = ({ known }: { known: Known }) => !taken.has(known.id) && !(sure && doubtOf(known, entry))
      const known = matches[i] ? undefined : free.get(keyOf(entry))?.find(fits)?.known
      if (!known) return
      matches[i] = { id: known.id, doubt: doubtOf(known, entry) }
      taken.add(known.id)
    })
  }

  const filesOf = ({ id }: Known) => records.get(id)?.files ?? []
  const originsOf = (known: Known) => [known.origin ?? [], filesOf(known).map(({ origin }) => origin)].flat()
  const namesOf = (known: Known) => [plainName(known)]
  const origin = ({ arrival }: Entry) => arrival.origin
  const formerOrigin = ({ arrival }: Entry) => arrival.formerOrigin ?? arrival.origin
  const name = ({ arrival }: Entry) => plainName(arrival)

  const none: Doubt = () => null
  const otherPlayer: Doubt = (known, entry) =>
    known.player && playerOf(entry) && plainName({ name: known.player }) !== playerOf(entry)
      ? `is played by ${known.player}`
      : null
  const otherSide: Doubt = (known, { draft }) =>
    sameSide(known, { side: side ?? profileSchema.shape.side.safeParse(draft.side).data ?? known.side })
      ? null
      : `is ${STANDING[known.side]}`
  const otherFile: Doubt = (known, entry) =>
    known.side !== 'party' && records.has(known.id) && !originsOf(known).includes(origin(entry))
      ? 'came from another file'
      : null
  const namesake: Doubt = (known, entry) =>
    otherPlayer(known, entry) ?? otherSide(known, entry) ?? otherFile(known, entry)
  // Two spreadsheets can have one name, and pasted rows have none.
  const movedOn: Doubt = (known, entry) => {
    const moved = entry.arrival.row && !sameSide(known, records.get(known.id) ?? known)
    return otherPlayer(known, entry) ?? (moved ? otherSide(known, entry) : null)
  }
  // Format 1 did not note which spreadsheet a row was from.
  const formerly: Doubt = (known, entry) => (entry.arrival.row ? 'once had this name' : otherPlayer(known, entry))

  matchBy(
    (known) => filesOf(known).map((brought) => `${brought.origin} ${said(brought)}`),
    (entry) => `${origin(entry)} ${said(entry.brought)}`,
    none,
  )
  matchBy(({ id }) => [ownOrigin(campaign, id)], origin, none)
  matchBy(
    (known) => originsOf(known).map((from) => `${from} ${plainName(known)}`),
    (entry) => `${origin(entry)} ${name(entry)}`,
    movedOn,
  )
  matchBy(originsOf, origin, movedOn)
  matchBy(originsOf, formerOrigin, formerly)
  matchBy(
    (known) => filesOf(known).map((brought) => `${plainName(known)} ${said(brought)}`),
    (entry) => `${name(entry)} ${said(entry.brought)}`,
    movedOn,
  )
  matchBy(namesOf, name, namesake)
  matchBy(originsOf, origin, movedOn, false)
  matchBy(namesOf, name, namesake, false)
  matchBy(originsOf, formerOrigin, formerly, false)
  return matches
}

/** For each entry, another file's newer export of the same character, if there is one. */
export function newerExports<T extends { entry: Entry; source: { modified?: number } }>(found: T[]): Map<T, T> {
  const timeOf = ({ entry, source }: T) => entry.arrival.modified ?? source.modified ?? 0
  // A row with no player may be any adventure's Guard.
  const known = found.filter(({ entry }) => !entry.arrival.row || playerOf(entry))
  const groups = Map.groupBy(known, ({ entry }) => `${entry.arrival.origin} ${playerOf(entry)}`)
  return new Map(
    [...groups.values()].flatMap((exports) => {
      const newest = exports.reduce((best, next) => (timeOf(next) >= timeOf(best) ? next : best))
      return exports.flatMap((one) => (one.source === newest.source ? [] : [[one, newest] as const]))
    }),
  )
}
