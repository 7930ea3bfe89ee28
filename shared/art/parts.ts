import type { Body } from '../engine/bodies'

export type BodySide = 'left' | 'right'

export interface FigurePart {
  name: string
  /** Where it is. On a figure that faces us, one that comes in pairs is given for the figure's left. */
  ring: readonly [x: number, y: number, rx: number, ry?: number, tilt?: number]
  paired?: true
}

/** A ring on the figure for each part. One that comes in pairs is given for the figure's left. */
export const PARTS = {
  head: { name: 'head', ring: [0, 27, 33] },
  skull: { name: 'skull', ring: [0, 11, 24, 17] },
  brain: { name: 'brain', ring: [0, 15, 14, 11] },
  mind: { name: 'mind', ring: [0, 19, 27, 25] },
  face: { name: 'face', ring: [0, 35, 15, 20] },
  eyes: { name: 'eyes', ring: [0, 27, 23, 8] },
  eye: { name: 'eye', ring: [8, 27, 8], paired: true },
  ear: { name: 'ear', ring: [19, 31, 9, 11], paired: true },
  nose: { name: 'nose', ring: [0, 34, 8, 9] },
  artery: { name: 'artery', ring: [9, 60, 12, 15], paired: true },
  lungs: { name: 'lungs', ring: [0, 103, 32, 27] },
  heart: { name: 'heart', ring: [7, 102, 14] },
  ribs: { name: 'ribs', ring: [15, 112, 20], paired: true },
  vitals: { name: 'vitals', ring: [0, 128, 28, 46] },
  flank: { name: 'flank', ring: [26, 154, 17, 22], paired: true },
  abdomen: { name: 'abdomen', ring: [0, 163, 26] },
  back: { name: 'back', ring: [0, 146, 30, 32] },
  spine: { name: 'spine', ring: [0, 126, 10, 70] },
  nerves: { name: 'nerves', ring: [0, 104, 20, 94] },
  body: { name: 'whole body', ring: [0, 200, 108, 212] },
  arm: { name: 'arm', ring: [57, 140, 18, 72, -16], paired: true },
  hand: { name: 'hand', ring: [81, 218, 28], paired: true },
  fingers: { name: 'fingers', ring: [84, 229, 19, 15, -18], paired: true },
  legs: { name: 'legs', ring: [0, 304, 48, 106] },
  leg: { name: 'leg', ring: [22, 296, 23, 98], paired: true },
  shin: { name: 'shin', ring: [20, 334, 18, 40], paired: true },
  foot: { name: 'foot', ring: [21, 388, 21], paired: true },
  toes: { name: 'toes', ring: [22, 397, 16, 9], paired: true },
} as const satisfies Record<string, FigurePart>

export type Part = keyof typeof PARTS

export const isPart = (part: string | null | undefined): part is Part => Object.hasOwn(PARTS, part ?? '')

export const PART_IDS = Object.keys(PARTS).filter(isPart)

/** A place on the body, as records keep it. */
export interface Place {
  part?: string | null
  side?: BodySide | null
  /** Left out, it is a person's. */
  body?: Body
}
