import { rays } from './drawing'
import type { Figure } from './figure'
import { mirrored, oval, points } from './paths'
import { block, dots, plate, polyline } from './shapes'

/** The plates of its left side, which do not overlap. */
const LIMB_PLATES = [
  '30,24 37,26 37,44 30,46',
  '47,76 62,72 76,82 78,106 49,106',
  '57,106 70,106 73,139 60,140',
  '59,162 82,159 90,200 72,204',
  '74,204 88,201 91,212 76,215',
  '84,213 91,212 101,228 96,247 92,247 93,229',
  '76,215 82,214 76,231 83,248 79,250 68,232',
  '13,222 39,222 44,240 40,276 20,276 13,246',
  '19,302 41,302 44,322 38,356 23,356 17,322',
  '26,356 35,356 35,377 26,377',
  '21,377 40,377 53,392 53,400 9,400 9,392',
].map(points)

const JOINTS = [
  [68, 150, 11],
  [30, 289, 13],
] as const

const TRUNK = [
  plate('-18,6 18,6 30,20 30,48 20,58 -20,58 -30,48 -30,20', 7),
  block(0, 63, 22, 10, 0.5),
  plate('-36,68 36,68 47,76 49,112 34,152 -34,152 -49,112 -47,76', 5),
  ...[158, 170, 182].map((y) => block(0, y, 36, 12, 4)),
  plate('-34,188 34,188 40,200 38,222 11,222 7,230 -7,230 -11,222 -38,222 -40,200', 4),
  `M-16 6V-7${oval(-16, -10, 3)}`,
]

const SEAMS = [
  '50,96 77,96',
  '63,110 66,136',
  '64,172 83,169',
  '22,78 38,78',
  '22,85 39,85',
  '22,92 40,92',
  '0,128 24,128 30,120 45,120',
  '12,188 12,204 0,212',
  '22,232 25,266',
  '30.5,312 30.5,348',
  '10,391 52,391',
  '23,391 23,400',
  '39,391 39,400',
].map(points)

const HOSE = (side: number) => `M${30 * side} 152q${7 * side} 18 0 36M${25 * side} 152q${7 * side} 18 0 36`

/** A walking drone from the front, with one great sensor. */
export const MACHINE: Figure = {
  box: { x: -120, y: -16, width: 240, height: 432 },
  ground: 401,
  outline: [
    ...TRUNK,
    ...LIMB_PLATES.flatMap((corners) => [plate(corners), plate(mirrored(corners))]),
    ...JOINTS.flatMap(([x, y, radius]) => [oval(x, y, radius), oval(-x, y, radius)]),
  ].join(''),
  lines: [
    ...SEAMS.flatMap((seam) => [polyline(seam), polyline(mirrored(seam))]),
    ...JOINTS.flatMap(([x, y]) => [oval(x, y, 4), oval(-x, y, 4)]),
    ...[14, 9, 3].map((radius) => oval(0, 28, radius)),
    'M-9 48v5M-3 48v5M3 48v5M9 48v5M-14 136v9M-7 136v9M0 136v9M7 136v9M14 136v9',
    oval(0, 101, 15) + oval(0, 101, 6) + rays([0, 101], [9, 12], [0, 315], 8),
    dots('62,85 -62,85 28,204 -28,204', 2.5),
    HOSE(1) + HOSE(-1),
  ].join(''),
}
