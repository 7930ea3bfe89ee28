import type { Drawing } from './drawing'
import { HEAD_CLOSE_UPS } from './head-close-ups'
import { LIMB_CLOSE_UPS } from './limb-close-ups'
import type { Part } from './parts'
import { TRUNK_CLOSE_UPS } from './trunk-close-ups'

const all = { ...HEAD_CLOSE_UPS, ...TRUNK_CLOSE_UPS, ...LIMB_CLOSE_UPS }

export type CloseUp = keyof typeof all

/** A drawing for every part of the body, and more for the things that can befall one. */
export const CLOSE_UPS: Record<Part | CloseUp, Drawing> = all
