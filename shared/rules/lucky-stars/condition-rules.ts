import { capitalised } from '../../engine/phrase'
import type { Attribute, ConditionKind } from './names'

/** What a condition adds to her numbers. */
export interface Burden {
  attributes?: Partial<Record<Attribute, number>>
  rolls?: number
  ap?: number
  def?: number
  speed?: number
}

export interface ConditionRules extends Burden {
  line: string
  /** It is marked Δ: attackers are offered an advantage. */
  exposes?: boolean
  /** Gained with each instance. */
  stress?: number
  /** How many rounds it usually lasts. */
  lasts?: { dice: number; sides: number; plus: number }
}

export const CONDITION_RULES: Record<ConditionKind, ConditionRules> = {
  asphyxiating: {
    line: 'No air. A FORT check opens each turn, one harder every time. Failing knocks her out, and after that costs 1 VIT.',
  },
  bleeding: {
    line: 'Her turn ends with a blood die for each Bleeding. On 3 or less she loses 1 VIT and the die shrinks.',
  },
  confused: {
    line: '−2 KNO, INS and CHA, and 1 AP less each turn.',
    attributes: { kno: -2, ins: -2, cha: -2 },
    ap: -1,
    stress: 1,
    lasts: { dice: 2, sides: 6, plus: 0 },
  },
  crippled: { line: 'Speed −10. Spending a third AP in a round costs 1 Stress.', speed: -10, exposes: true },
  dying: {
    line: 'A FORT check opens each turn, one harder after each pass. One failure, or any damage, kills her.',
    exposes: true,
  },
  fatigued: {
    line: '−2 STR, AGI and DEX, and 2 AP less each turn, until she has rested for an hour.',
    attributes: { str: -2, agi: -2, dex: -2 },
    ap: -2,
    exposes: true,
  },
  frightened: { line: '−2 INS, until she is away from what scares her.', attributes: { ins: -2 }, stress: 1 },
  immobilized: { line: 'She can do nothing physical and can be surprised. Her AGI and DEX are 0.', exposes: true },
  pinned: { line: 'All that her body can do is try to break free: 1 AP and a contested Grapple roll.' },
  restrained: { line: 'That part of her is no use. With both legs held, she can only crawl.', exposes: true },
  shaken: {
    line: '−1 on every decision roll, and her max DEF is 2 lower.',
    rolls: -1,
    def: -2,
    stress: 1,
    lasts: { dice: 1, sides: 4, plus: 1 },
  },
  sick: {
    line: 'Her second AP in a round calls for FORT against 10. Failing costs 1 Stress and sets her retching.',
    exposes: true,
    lasts: { dice: 1, sides: 4, plus: 0 },
  },
  stressed: {
    line: 'Her Stress has reached its threshold: no Luck, and −1 on decision rolls for each point above it.',
  },
  unconscious: {
    line: 'She cannot act, her attributes count as 0, and every attack surprises her. If she has VIT, 2 AP wakes her.',
    exposes: true,
  },
}

/** "Shaken", or "Restrained [arm]". */
export const conditionName = (kind: ConditionKind, part = '') => `${capitalised(kind)}${part && ` [${part}]`}`

/** "1d4 + 1 rounds", or null for one that lasts until something ends it. */
export function usualDuration(kind: ConditionKind): string | null {
  const { lasts } = CONDITION_RULES[kind]
  return lasts ? `${lasts.dice}d${lasts.sides}${lasts.plus ? ` + ${lasts.plus}` : ''} rounds` : null
}
