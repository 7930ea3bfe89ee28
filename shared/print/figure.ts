import { FIGURE_BOX } from '../art/figure'
import { bodyMarkOf, figureOf, isSideOn } from '../art/figures'
import type { Place } from '../art/parts'
import type { Body } from '../engine/bodies'
import type { Drawing } from './blocks'
import { FAINT, GREY, shape } from './marks'

/** A figure that is seen from the side needs more width for its parts to be told apart. */
export const figureWidth = (body?: Body) => (isSideOn(figureOf(body)) ? 0.68 : 0.39) * FIGURE_BOX.width

/** The body, with each hurt place ringed and shaded. It ends at `right`. */
export function figure(body: Body | undefined, places: Place[], right: number): Drawing {
  const { box, outline, lines } = figureOf(body)
  const scale = figureWidth(body) / box.width
  const [x, y] = [right - scale * (box.x + box.width), 2 - scale * box.y]
  const rings = [...new Set(places.flatMap((place) => bodyMarkOf({ ...place, body })?.ring ?? []))]
  return {
    height: scale * box.height,
    marks: [
      ...rings.map((ring) => shape(ring, x, y, 0, { scale, fill: FAINT, within: outline })),
      shape(lines, x, y, 0.4, { scale, colour: GREY }),
      shape(outline, x, y, 0.7, { scale }),
      ...rings.map((ring) => shape(ring, x, y, 1, { scale })),
    ],
  }
}
