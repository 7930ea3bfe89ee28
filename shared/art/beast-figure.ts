import type { Figure } from './figure'
import { curve, oval, points } from './paths'

/** Smooth between each `|`, and with a corner at it. */
const contour = (runs: string) =>
  runs
    .split('|')
    .map((run, i) => curve(points(run.trim())).replace('M', i ? 'L' : 'M'))
    .join('')

const OUTLINE = contour(`-141,31 -138,14 -130,0 | -130,0 -120,13 -116,31 | -116,31 -104,35 -92,42 | -96,44 -82,48 -70,56
  | -74,57 -52,62 -20,70 20,72 58,68 90,70 113,81 140,92 166,114 186,148 197,192
  | 197,192 186,184 177,174 | 178,182 166,168 157,152 | 156,160 145,143 136,122 124,108
  | 124,108 125,128 122,150 126,172 139,193 147,202 145,214 143,236 145,252 140,258 122,258 117,255 121,248 128,242
  128,224 123,209 104,192 84,175 73,156 68,137
  | 68,137 48,139 26,148 | 30,151 12,155 -4,159 | -1,162 -24,164 -46,162
  | -46,162 -48,174 -53,198 -54,220 -53,228 -57,240 -57,253 -62,258 -80,258 -85,255 -81,248 -74,242 -71,224 -74,200
  -79,174 -85,157 | -85,157 -91,153 -96,146 | -98,151 -105,139 -109,127 | -112,132 -118,118 -121,105 | -125,110 -131,99 -139,92
  | -139,92 -156,91 -176,91 -188,88 -191,83 | -191,82 -199,79 -203,70 -198,65 -180,59 -166,53 -159,43 -150,35 -141,31`)

/** The legs and the ear on its far side, which end where the near side hides them. */
const FAR_SIDE = [
  '-20,164 -24,178 -25,200 -22,220 -20,228 -22,240 -22,250 -26,255 -42,255 -47,252 -43,246 -38,240 -38,222 -43,198 -48,176',
  '102,190 106,202 101,214 94,236 94,250 89,255 72,255 67,252 72,245 79,240 83,222 82,208 67,190 53,170 48,153 48,139',
  '-153,37 -152,20 -147,6 | -147,6 -142,10 -138,15',
].map(contour)

const LINES = [
  '-191,82 -176,81 -160,78 -153,73',
  '-162,56 -156,52 -148,52 | -148,52 -153,57 -162,56',
  '-133,30 -131,20 -129,12 | -129,12 -124,21 -123,32',
  '-120,52 -117,66 | -117,66 -122,64 -121,78 | -121,78 -126,76 -131,89',
  '-64,76 -78,98 -86,122 -82,146',
  '-52,92 -46,118 -48,140 -46,162',
  '96,86 76,98 67,118 68,137',
  '131,192 135,202 134,212',
  '130,100 152,122 170,152',
  '-76,251 -78,257',
  '-69,251 -70,257',
  '126,251 124,257',
  '133,251 132,257',
  ...[-32, -19, -6, 7, 20].map(
    (x, i) => `${x},${92 + i} ${x + 7},${110 - i} ${x + 6},${128 - 2 * i} ${x},${146 - 4 * i}`,
  ),
].map(contour)

/** A hound from the side, facing left. It stands for anything that goes on four legs. */
export const BEAST: Figure = {
  box: { x: -214, y: -12, width: 428, height: 286 },
  ground: 257,
  outline: `${OUTLINE}Z${FAR_SIDE.join('')}`,
  lines: `${LINES.join('')}${oval(-154, 54.5, 1.2)}${oval(-198, 70.5, 3.6, 3)}${oval(-198, 70.5, 1.4)}`,
  parts: {
    head: { name: 'head', ring: [-155, 56, 54, 46] },
    skull: { name: 'skull', ring: [-140, 47, 27, 20] },
    brain: { name: 'brain', ring: [-136, 48, 15, 12] },
    mind: { name: 'instinct', ring: [-140, 52, 31, 28] },
    face: { name: 'muzzle', ring: [-178, 73, 30, 22] },
    eyes: { name: 'eyes', ring: [-155, 54, 17, 11] },
    eye: { name: 'eye', ring: [-155, 54, 12], paired: true },
    ear: { name: 'ear', ring: [-129, 17, 15, 22], paired: true },
    nose: { name: 'snout', ring: [-192, 71, 16] },
    artery: { name: 'throat', ring: [-116, 101, 20, 26, -30] },
    lungs: { name: 'lungs', ring: [-30, 112, 38, 30] },
    heart: { name: 'heart', ring: [-46, 136, 17] },
    ribs: { name: 'ribs', ring: [-2, 118, 31], paired: true },
    vitals: { name: 'vitals', ring: [-8, 122, 62, 32] },
    flank: { name: 'flank', ring: [50, 106, 25, 24], paired: true },
    abdomen: { name: 'belly', ring: [26, 140, 36, 20, -16] },
    back: { name: 'back', ring: [24, 80, 50, 20] },
    spine: { name: 'spine', ring: [16, 75, 98, 14, 4] },
    nerves: { name: 'nerves', ring: [-14, 72, 126, 22, 8] },
    body: { name: 'whole body', ring: [-2, 132, 210, 138] },
    arm: { name: 'foreleg', ring: [-66, 200, 22, 66, -3], paired: true },
    hand: { name: 'forepaw', ring: [-69, 247, 23], paired: true },
    fingers: { name: 'claws', ring: [-76, 253, 16, 12], paired: true },
    legs: { name: 'hind legs', ring: [100, 200, 58, 68] },
    leg: { name: 'hind leg', ring: [112, 186, 34, 82, -20], paired: true },
    shin: { name: 'hock', ring: [133, 206, 21, 27], paired: true },
    foot: { name: 'hind paw', ring: [132, 247, 23], paired: true },
    toes: { name: 'pads', ring: [128, 254, 18, 11], paired: true },
  },
}
