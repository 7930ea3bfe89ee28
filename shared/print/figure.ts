import { FIGURE_BOX, FIGURE_LINES, FIGURE_OUTLINE } from '../art/figure'
import { bodyMarkOf, type Place } from '../art/parts'
import type { Drawing } from './blocks'
import { FAINT, GREY, shape } from './marks'

const scale = 0.39
export const FIGURE_WIDTH = scale * FIGURE_BOX.width

/** The body, with each hurt place ringed and shaded. */
export function figure(places: Place[], left: number): Drawing {
  const [x, y] = [left - scale * FIGURE_BOX.x, 2 - scale * FIGURE_BOX.y]
  const rings = [...new Set(places.flatMap((place) => bodyMarkOf(place)?.ring ?? []))]
  return {
    height: scale * FIGURE_BOX.height,
    marks: [
      ...rings.map((ring) => shape(ring, x, y, 0, { scale, fill: FAINT, within: FIGURE_OUTLINE })),
      shape(FIGURE_LINES, x, y, 0.4, { scale, colour: GREY }),
      shape(FIGURE_OUTLINE, x, y, 0.7, { scale }),
      ...rings.map((ring) => shape(ring, x, y, 1, { scale })),
    ],
  }
}
