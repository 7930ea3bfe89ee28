import { penWidth, type Drawing, type Pen } from '../art/drawing'
import { HALO, JESTER } from '../art/jester'
import type { Place } from '../art/parts'
import { oval } from '../art/paths'
import { GROUND, LENS, plateOf, SCALE } from '../art/plate'
import { group, INK, shape, textStyle, words, type Graphic, type Shape } from './marks'

// A card's picture in print. The paper is left white, to spare the printer's ink.

export const RED = '#9c1730'
export const PAPER = '#ffffff'
const TINT = '#f4eee2'
const WASH = 0.22

const PENS: Record<Pen, Partial<Shape>> = {
  flesh: { fill: PAPER },
  sore: { fill: '#e9ccd1', colour: RED },
  solid: { fill: INK, line: 0 },
  hurt: { fill: RED, line: 0 },
  wash: { fill: RED, line: 0, opacity: WASH },
  line: {},
  fine: { opacity: 0.6 },
  red: { colour: RED },
  paper: { colour: PAPER },
  gap: { colour: PAPER, sharp: true },
}

const inked = (drawing: Drawing): Graphic[] =>
  drawing.map(({ pen, d, width = penWidth(pen), transform }) =>
    group([shape(d, 0, 0, width, PENS[pen])], 0, 0, transform),
  )

/** The figure with a place marked, and a lens on a close-up of it. */
export function bodyPlate(place: Place, closeUp?: Drawing): Graphic[] {
  const { figure, sideOn, middle, top, lensY, shadow, spot, caption } = plateOf(place, Boolean(closeUp))
  const onFigure = (path: string, line: number, more?: Partial<Shape>) =>
    shape(path, middle, top, line, { scale: SCALE, ...more })
  const body = [
    shape(oval(middle, GROUND, shadow, 4), 0, 0, 0, { fill: TINT }),
    onFigure(figure.outline, 0, { fill: PAPER }),
    ...(spot ? [onFigure(spot.ring, 0, { ...PENS.wash, within: figure.outline })] : []),
    onFigure(figure.outline, 1.2),
    onFigure(figure.lines, 0.7, { opacity: 0.7 }),
    ...(spot ? [onFigure(spot.ring, 1.4, PENS.red)] : []),
  ]
  if (!closeUp) return body

  const lens = oval(0, 0, 50)
  const inLens = [
    shape(lens, 0, 0, 0, { fill: TINT }),
    group(inked(closeUp), 0, 0, place.side === 'right' ? 'scale(-1 1)' : '', lens),
    shape(lens, 0, 0, 1.35, PENS.red),
  ]
  const leader = spot && `${oval(0, 0, 1)}M0 0L${LENS.x - spot.x} ${lensY - spot.y}`
  return [
    ...body,
    ...(leader ? [shape(leader, spot.x, spot.y, 1.1, { fill: RED, colour: RED })] : []),
    group(inLens, LENS.x, lensY, `scale(${LENS.radius / 50})`),
    words(spot?.name.toUpperCase() ?? '', caption.x, caption.y - 4, textStyle('strong', 12, RED), {
      align: sideOn ? 'right' : 'centre',
      room: 124,
    }),
  ]
}

export function jokerPlate(): Graphic[] {
  const skull = [
    shape(JESTER.peak, 0, 0, 0.9, { fill: RED, colour: RED }),
    shape(JESTER.cap, 0, 0, 0.9, { fill: INK }),
    shape(JESTER.bone, 0, 0, 0.9, PENS.flesh),
    shape(JESTER.hollows, 0, 0, 0, PENS.solid),
  ]
  return [
    shape(oval(148, 146, 91), 0, 0, 1.5, { fill: TINT, colour: RED }),
    shape(HALO, 0, 0, 1, PENS.red),
    group(skull, 75, 70, `scale(${146 / 64})`),
  ]
}
