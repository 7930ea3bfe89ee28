import { curve, mirrored, points, type Point } from './paths'

/** A body, as SVG path data. */
export interface Figure {
  box: Record<'x' | 'y' | 'width' | 'height', number>
  /** The height at which it stands. */
  ground: number
  /** To be filled and stroked. */
  outline: string
  /** To be stroked finely. */
  lines: string
}

/** The figure faces us, so its left is at positive x. Everything below is SVG path data in this box. */
export const FIGURE_BOX = { x: -120, y: -16, width: 240, height: 432 } as const

const WRIST_TILT = 0.3

/** From a hand drawn hanging straight down from its wrist to its place on the figure. */
const onWrist = ([x, y]: Point): Point => [
  73 + 1.08 * (x * Math.cos(WRIST_TILT) + y * Math.sin(WRIST_TILT)),
  199 + 1.08 * (y * Math.cos(WRIST_TILT) - x * Math.sin(WRIST_TILT)),
]

export const HAND = points(`5.3,0 7,4 11,8 14.5,13 17.5,18 17,20 14.8,19.5 11.5,15.5 9,13.8 8.8,19 10.2,27 11,34
  9.6,35.8 7.8,34.4 6.3,27.5 4.9,22.8 4.6,29 4.5,37.5 2.8,39.2 1.1,37.5 .7,29 .2,23.2 -.9,28.5 -1.9,35.5 -3.6,36.9
  -5,35.2 -4.4,28 -4,22.4 -5.8,25.5 -7.8,30.5 -9.5,31.3 -10.3,29.6 -8.8,24 -7.6,18 -7.2,10 -5.8,3 -5,0`)

const LEFT_HALF = [
  ...points(`0,1 10,3.5 16.5,11 18,22 17.6,26 19.6,26.5 19,33 16.2,36.5 14,43 11,47.5 11,56 14.5,63 26,68.5 39,72.5
    47.5,80 51.5,93 53.5,110 57.5,128 61.5,141 67.5,155 72,174 76,190`),
  ...HAND.map(onWrist),
  ...points(`64.5,192 56.5,176 49,160 45,145 41,131 37,116 35.2,107 34,116 31.5,134 29,152 30,168 33.5,186 36,206
    36,228 33.5,254 30,278 29.5,292 31.5,312 30,334 25.5,360 24,376 26,385 31,394 30,398.5 22,399.5 14,399 12,394
    13,384 13.5,374 12.5,358 9.5,334 8.5,314 10,294 8.5,280 6,256 3.5,230 2,214 0,211`),
]

/** Closed, to be filled and stroked. */
export const FIGURE_OUTLINE = `${curve([...LEFT_HALF, ...mirrored(LEFT_HALF).reverse().slice(1)])}Z`

/** The figure's left ribs, from the top. */
export const RIBS = [22, 26, 28, 28.5, 27.5, 25.5].map((end, i): Point[] => {
  const floating = Math.max(0, i - 3)
  const start = 3.5 + floating * 4.5
  const y = 85 + i * 8.2 + floating * 1.5
  return [
    [start, y],
    [start + (end - start) * 0.4, y + 3 + i * 0.7],
    [start + (end - start) * 0.8, y + 2 + i * 0.8],
    [end, y - 2.5 + i * 0.7],
  ]
})

const CREASES = [
  '4,73 14,71.5 26,74 36,76',
  '11,47.5 6,52 0,53.5',
  '27,176 17,186 8,201',
  '15,280 19.5,277 24,280',
  '15.5,290 19.5,293 23.5,290',
  '49.5,143 53,143.5 57,140.5',
].map(points)

/** Ribs, collarbones, knees and the like, to be stroked finely. */
export const FIGURE_LINES = `${[...CREASES, ...RIBS].map((line) => curve(line) + curve(mirrored(line))).join('')}M0 78V116M0 161v3`
