import type { Body } from '../engine/bodies'
import { BEAST } from './beast-figure'
import { FIGURE_BOX, FIGURE_LINES, FIGURE_OUTLINE, type Figure } from './figure'
import { MACHINE } from './machine-figure'
import type { Place } from './parts'
import { oval } from './paths'
import { partOf, placeName } from './places'
import { VEHICLE } from './vehicle-figure'

const PERSON: Figure = { box: FIGURE_BOX, ground: 401, outline: FIGURE_OUTLINE, lines: FIGURE_LINES }

const FIGURES: Record<Body, Figure> = { person: PERSON, beast: BEAST, machine: MACHINE, vehicle: VEHICLE }

export const figureOf = (body: Body = 'person') => FIGURES[body]

/** A figure that is seen from the side is wider than it is tall, and shows both sides' parts in one place. */
export const isSideOn = ({ box }: Figure) => box.width > box.height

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
