import type { Figure } from './figure'
import { oval } from './paths'
import { block, cog, dots, plate } from './shapes'

const AXLES = [-122, 34, 128]

/** The hull is cut away round each wheel. */
const HULL = `M-196 204-202 168-190 150-140 138-106 84Q-103 80-97 80H-6L10 112H176L196 132V190L186 204H175
  L156 170H6L-13 204H-75L-94 170H-150L-169 204Z`

/** A six-wheeled rover from the side, facing left. */
export const VEHICLE: Figure = {
  box: { x: -214, y: -12, width: 428, height: 286 },
  ground: 257,
  outline: [
    HULL,
    ...AXLES.map((x) => cog(x, 219, 39, 18, 3.5)),
    block(-50, 75, 30, 10, 1),
    plate('-72,46 -36,44 -26,54 -28,70 -74,70', 5),
    block(-94, 57, 42, 8, 1) + block(-120, 57, 10, 13),
    block(62, 98, 52, 28, 3) + block(108, 102, 40, 20, 3),
    `M164 112V66${oval(164, 62, 4)}`,
  ].join(''),
  lines: [
    plate('-99,91 -66,91 -66,130 -124,130', 4) + plate('-57,91 -16,91 -4,116 -4,130 -57,130', 4),
    'M-104 118l14-18M-94 120l9-12M-140 138H-62V196H-72M-62 138H4V160M-80 148h11M-52 148h11',
    'M-168 152v10M-160 150v12M-152 148v14M-200 184h34M-68 186H-12M170 180h26M48 84v28M76 84v28M88 100h40',
    block(-190, 167, 10, 14, 3) + block(138, 140, 70, 30, 12) + 'M120 125v30M156 125v30',
    block(52, 140, 64, 32, 3) + dots('27,131 77,131 27,149 77,149 -48,57', 1.6),
    ...AXLES.map((x) => oval(x, 219, 23) + oval(x, 219, 6)),
    ...AXLES.map((x) => dots(`${x},205 ${x + 13},214.5 ${x + 8},230.5 ${x - 8},230.5 ${x - 13},214.5`, 1.4)),
  ].join(''),
}
