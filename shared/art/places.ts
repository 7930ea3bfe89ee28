import type { Body } from '../engine/bodies'
import { BODY_PARTS } from './body-parts'
import { isPart, PART_IDS, type Place } from './parts'

export const partOf = ({ part, body = 'person' }: Place) => (isPart(part) ? BODY_PARTS[body][part] : undefined)

export const isPaired = (place: Place) => Boolean(partOf(place)?.paired)

/** "left hand", "hind paw", or the GM's own word for a part that no figure has. */
export function placeName(place: Place): string {
  const name = partOf(place)?.name ?? place.part ?? ''
  return place.side && (isPaired(place) || !partOf(place)) ? `${place.side} ${name}`.trim() : name
}

/** A body's parts to choose from. Of several that have one name, `chosen` or else the first stands for them all. */
export function partsOf(body: Body = 'person', chosen?: string | null) {
  const byName = Map.groupBy(PART_IDS, (id) => BODY_PARTS[body][id].name)
  return [...byName].map(([name, ids]) => ({ name, id: ids.find((id) => id === chosen) ?? ids[0] }))
}
