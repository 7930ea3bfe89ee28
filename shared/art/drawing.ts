import { at, oval, toward, type Point } from './paths'

/**
 * How a path is inked. `flesh` and `sore` are filled and outlined, in paper and in red; `solid`, `hurt` and `wash` are
 * fills; the rest are strokes, of which `paper` and `gap` rub out what is under them.
 */
export type Pen = 'flesh' | 'sore' | 'solid' | 'hurt' | 'wash' | 'line' | 'fine' | 'red' | 'paper' | 'gap'

export interface Stroke {
  pen: Pen
  d: string
  width?: number
  transform?: string
}

/** A picture for a card's lens, which is a circle of radius 50 round the origin. Later strokes cover earlier ones. */
export type Drawing = Stroke[]

/** For a stroke that names no width. */
export const penWidth = (pen: Pen) => (pen === 'fine' ? 0.7 : pen === 'red' ? 1.5 : 1.15)

export const ink = (pen: Pen, d: string, width?: number): Stroke => ({ pen, d, width })

export const moved = (transform: string, ...drawing: Drawing): Drawing =>
  drawing.map((stroke) => ({ ...stroke, transform: `${transform} ${stroke.transform ?? ''}` }))

export const bothSides = (...drawing: Drawing): Drawing => [...drawing, ...moved('scale(-1 1)', ...drawing)]

/** An outlined tube along a path: a bone, a windpipe, a gut. */
export const tube = (d: string, width: number): Drawing => [ink('line', d, width + 2.2), ink('paper', d, width)]

/** The middle line of a long bone, forked at each end so that a thick stroke gives it knuckles. */
export function shaft(from: Point, to: Point, width: number): string {
  const along = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI
  const knuckle = (end: Point, inward: number) =>
    `M${at(...toward(end, width * 0.36, inward + 90))}L${at(...toward(end, width * 1.5, inward))}L${at(...toward(end, width * 0.36, inward - 90))}`
  return `${knuckle(from, along)}${knuckle(to, along + 180)}M${at(...toward(from, width, along))}L${at(...toward(to, -width, along))}`
}

/** Lines that spread from a centre, between two radii and two directions in degrees. */
export function rays(centre: Point, [inner, outer]: Point, [from, to]: Point, count: number): string {
  const directions = Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1))
  return directions.map((way) => `M${at(...toward(centre, inner, way))}L${at(...toward(centre, outer, way))}`).join('')
}

export function star(x: number, y: number, radius: number, tips = 4, waist = 0.32): string {
  const corners = Array.from({ length: 2 * tips }, (_, i) =>
    at(...toward([x, y], i % 2 ? radius * waist : radius, (180 * i) / tips - 90)),
  )
  return `M${corners.join('L')}Z`
}

export const BOLT = 'M5-20-10 3h8l-4 17L11-5H2Z'

export const drop = (x: number, y: number, radius: number) =>
  `M${at(x, y - 2.2 * radius)}L${at(...toward([x, y], radius, -27))}H${x - 0.89 * radius}Z${oval(x, y, radius)}`

/** A jagged break across a bone that runs up and down. */
export const crack = (x: number, y: number, tilt = 0): Drawing =>
  moved(`translate(${x} ${y}) rotate(${tilt})`, ink('gap', 'M-7 1.5l3.5-3 2.5 3.5 2.5-4 2.5 3 3-2.5', 2))
