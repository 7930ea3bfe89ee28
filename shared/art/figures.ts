import type { Body } from '../engine/bodies'
import { BEAST } from './beast-figure'
import { FIGURE_BOX, FIGURE_LINES, FIGURE_OUTLINE, type Figure } from './figure'
import { MACHINE } from './machine-figure'
import { isPart, PART_IDS, PARTS, type Place } from './parts'
import { oval } from './paths'
import { VEHICLE } from './vehicle-figure'

const PERSON: Figure = { box: FIGURE_BOX, ground: 401, outline: FIGURE_OUTLINE, lines: FIGURE_LINES, parts: PARTS }

const FIGURES: Record<Body, Figure> = { person: PERSON, beast: BEAST, machine: MACHINE, vehicle: VEHICLE }

export const figureOf = (body: Body = 'person') => FIGURES[body]

/** A figure that is seen from the side is wider than it is tall, and shows both sides' parts in one place. */
export const isSideOn = ({ box }: Figure) => box.width > box.height

const partOf = ({ part, body }: Place) => (isPart(part) ? figureOf(body).parts[part] : undefined)

export const isPaired = (place: Place) => Boolean(partOf(place)?.paired)

/** "left hand", "hind paw", or the GM's own word for a part that no figure has. */
export function placeName(place: Place): string {
  const name = partOf(place)?.name ?? place.part ?? ''
  return place.side && (isPaired(place) || !partOf(place)) ? `${place.side} ${name}`.trim() : name
}

/** A body's parts to choose from. Of several that have one name, `chosen` or else the first stands for them all. */
export function partsOf(body: Body | undefined, chosen?: string | null) {
  const byName = Map.groupBy(PART_IDS, (id) => figureOf(body).parts[id].name)
  return [...byName].map(([name, ids]) => ({ name, id: ids.find((id) => id === chosen) ?? ids[0] }))
}

export interface BodyMark {
  /** "left hand" */
  name: string
  x: number
  y: number
  /** A closed path round the part, in the figure's box. What it holds of the figure is shaded. */
  ring: string
}

/** Null for a part that the figure does not have. With no side named, it is drawn on the figure's left. */
export function bodyMarkOf(place: Place): BodyMark | null {
  const part = partOf(place)
  if (!part) return null
  const [x, y, rx, ry = rx, tilt = 0] = part.ring
  const flip = part.paired && place.side === 'right' && !isSideOn(figureOf(place.body)) ? -1 : 1
  return { name: placeName(place), x: x * flip, y, ring: oval(x * flip, y, rx, ry, tilt * flip) }
}
