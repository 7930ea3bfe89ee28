import { bodyMarkOf, figureOf, isSideOn } from './figures'
import type { Place } from './parts'

// A card's picture, as in an anatomy book, in a box 296 wide and 270 high.

/** The figure's. */
export const SCALE = 0.59
export const GROUND = 264.6
export const LENS = { x: 216, radius: 57 }

/** Where the figure, its marked spot, the lens and the lens's caption go. */
export function plateOf(place: Place, hasLens: boolean) {
  const figure = figureOf(place.body)
  const sideOn = isSideOn(figure)
  const mark = bodyMarkOf(place)
  const middle = hasLens && !sideOn ? 96 : 148
  const top = GROUND - figure.ground * SCALE
  // An upright figure's hand is at half height, so the lens keeps above it or below it. One that is side on has it overhead.
  const lensY = sideOn ? 80 : !mark ? 126 : mark.y > 280 ? 184 : 92
  return {
    ...{ figure, sideOn, middle, top, lensY },
    shadow: sideOn ? 112 : 40,
    spot: mark && { ...mark, x: middle + mark.x * SCALE, y: top + mark.y * SCALE },
    caption: sideOn ? { x: LENS.x - LENS.radius, y: 48 } : { x: LENS.x, y: lensY + LENS.radius + 18 },
  }
}
