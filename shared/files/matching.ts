import type { Id } from '../engine/records'
import type { Arrival } from './rules'
import { ownOrigin } from './own-characters'

export interface Known {
  id: Id
  name: string
  origin: string | null
}

export const plainName = ({ name }: { name: string }) => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase()

/**
 * Who on the roster each arrival is, or null: herself, exported from this campaign; one of her name; or one who was
 * imported from the same place and renamed. Nobody is matched twice, so that two Guards in a file stay two.
 */
export function matchArrivals(arrivals: Arrival[], roster: Known[], campaign: string): (Id | null)[] {
  const matches = arrivals.map((): Id | null => null)
  const taken = new Set<Id>()

  function matchBy(keyOfKnown: (known: Known) => string | null, keyOfArrival: (arrival: Arrival) => string | null) {
    const free = Map.groupBy(
      roster.filter(({ id }) => !taken.has(id)),
      keyOfKnown,
    )
    arrivals.forEach((arrival, i) => {
      const known = matches[i] === null ? free.get(keyOfArrival(arrival))?.shift() : undefined
      if (!known) return
      matches[i] = known.id
      taken.add(known.id)
    })
  }

  const originOf = ({ origin }: Known | Arrival) => origin
  const both = (who: Known | Arrival) => `${who.origin} ${plainName(who)}`
  matchBy(({ id }) => ownOrigin(campaign, id), originOf)
  for (const keyOf of [both, plainName, originOf]) matchBy(keyOf, keyOf)
  return matches
}
