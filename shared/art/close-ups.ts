import type { Body } from '../engine/bodies'
import type { Drawing } from './drawing'
import { HEAD_CLOSE_UPS } from './head-close-ups'
import { LIMB_CLOSE_UPS } from './limb-close-ups'
import type { Part } from './parts'
import { TRUNK_CLOSE_UPS } from './trunk-close-ups'
import { BEAST_CLOSE_UPS } from './beast-close-ups'
import { MACHINE_CLOSE_UPS } from './machine-close-ups'

const all = { ...HEAD_CLOSE_UPS, ...TRUNK_CLOSE_UPS, ...LIMB_CLOSE_UPS }

export type CloseUp = keyof typeof all

/** A drawing for every part of the body, and more for the things that can befall one. */
export const CLOSE_UPS: Record<Part | CloseUp, Drawing> = all

const MECHANICAL = { ...MACHINE_CLOSE_UPS, hourglass: all.hourglass }

/** The same drawings for each body. */
export const CLOSE_UPS_OF: Record<Body, typeof CLOSE_UPS> = {
  person: CLOSE_UPS,
  beast: { ...CLOSE_UPS, ...BEAST_CLOSE_UPS },
  machine: MECHANICAL,
  vehicle: { ...MECHANICAL, leg: MECHANICAL.wheel, legs: MECHANICAL.looseWheel, brokenLeg: MECHANICAL.wheel },
}
