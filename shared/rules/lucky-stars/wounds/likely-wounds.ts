import type { Blow, DamageType, GivenCondition, Severity, WoundType } from '../names'
import type { Wound } from '../sheet/state'
import { usualConditions, type WoundChoice } from './wound-types'

/** What some kind of harm tends to leave, the likeliest first. */
export interface Likely {
  types: WoundType[]
  conditions: GivenCondition[]
}

const BY_BLOW: Record<Blow, Likely> = {
  stab: { types: ['puncture', 'laceration'], conditions: ['bleeding'] },
  slash: { types: ['laceration', 'puncture'], conditions: ['bleeding'] },
  blunt: { types: ['contusion', 'dislocation', 'fracture'], conditions: ['shaken', 'crippled'] },
  fall: { types: ['contusion', 'fracture', 'sprain'], conditions: ['shaken', 'crippled'] },
  head: { types: ['contusion', 'laceration', 'fracture'], conditions: ['bleeding', 'confused', 'shaken'] },
}

/** Unless the GM says otherwise, a blow that is meant to spare someone draws no blood. */
export const usualBlow = (nonLethal: boolean): Blow => (nonLethal ? 'blunt' : 'stab')

const SEARING: Likely = { types: ['burn'], conditions: ['shaken'] }
const JARRING: Likely = { types: ['contusion'], conditions: ['confused', 'shaken'] }

const BY_TYPE: Record<Exclude<DamageType, 'physical'>, Likely> = {
  burn: SEARING,
  shock: SEARING,
  cold: SEARING,
  radiation: SEARING,
  magic: SEARING,
  mental: JARRING,
  sonic: JARRING,
  toxin: { types: [], conditions: ['asphyxiating', 'sick', 'fatigued'] },
}

export const likelyFrom = (type: DamageType, blow: Blow): Likely =>
  type === 'physical' ? BY_BLOW[blow] : BY_TYPE[type]

/** Why a wound is due, and what to suggest. */
export interface WoundDue extends Likely {
  /** Null when the GM adds it by hand. */
  cause: DamageType | 'bleeding' | 'asphyxia' | null
  vitLost: number
  /** Set when it was the last VIT, which leaves no choice of severity. */
  severity: Severity | null
  /** The hazard, item or effect that the wound is named after. */
  source?: Pick<Wound, 'subject' | 'effect'>
}

export const BY_THE_GM: WoundDue = { types: [], conditions: [], cause: null, vitLost: 0, severity: null }

/** The conditions that are ticked at first for the harm itself, whichever wound it leaves. */
export function broughtBy({ cause, severity }: WoundDue): GivenCondition[] {
  if (cause === 'toxin' && !severity) return ['sick']
  return (cause === 'burn' || cause === 'shock') && severity !== 'minor' ? ['shaken'] : []
}

/** Fumes leave no wound, unless they take the last VIT: then it is a chemical burn. */
export function likeliest(due: WoundDue): WoundChoice {
  const type = due.severity === 'minor' ? 'contusion' : (due.types[0] ?? (due.severity && 'burn'))
  if (!type) return { type: null, conditions: broughtBy(due) }
  const severity = due.severity ?? 'minor'
  return { type, severity, conditions: [...usualConditions(type, severity, null), ...broughtBy(due)] }
}
