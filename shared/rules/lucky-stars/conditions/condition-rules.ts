import { capitalised } from '../../../engine/text/phrase'
import type { Attribute, ConditionKind } from '../names'
import type { Timer } from '../sheet/state'

/** What a condition adds to its bearer’s numbers. */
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
    line: 'No air. A FORT check opens each turn, one harder every time. The first failure is a knockout, and each after it costs 1 VIT.',
  },
  bleeding: {
    line: 'Each turn ends with a blood die for each Bleeding. 3 or less costs 1 VIT, and the die shrinks.',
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
    line: 'A FORT check opens each turn, one harder after each pass. One failure, or any damage, kills.',
    exposes: true,
  },
  fatigued: {
    line: '−2 STR, AGI and DEX, and 2 AP less each turn, until an hour’s rest.',
    attributes: { str: -2, agi: -2, dex: -2 },
    ap: -2,
    exposes: true,
  },
  frightened: { line: '−2 INS, until out of reach of the cause.', attributes: { ins: -2 }, stress: 1 },
  immobilized: { line: 'Nothing physical can be done, AGI and DEX are 0, and attacks can surprise.', exposes: true },
  pinned: { line: 'Nothing physical can be done but to break free: 1 AP and a contested Grapple roll.' },
  prone: { line: 'On the ground, at half Speed. Standing up takes 1 AP.', exposes: true },
  restrained: { line: 'That part is no use. With both legs held, movement is a crawl.', exposes: true },
  shaken: {
    line: '−1 on every decision roll, and max DEF is 2 lower.',
    rolls: -1,
    def: -2,
    stress: 1,
    lasts: { dice: 1, sides: 4, plus: 1 },
  },
  sick: {
    line: 'A second AP in a round calls for FORT against 10. Failing costs 1 Stress and brings on retching.',
    exposes: true,
    lasts: { dice: 1, sides: 4, plus: 0 },
  },
  stressed: {
    line: 'Stress has reached its threshold: no Luck, and −1 on decision rolls for each point above it.',
  },
  unconscious: {
    line: 'No actions, attributes count as 0, and every attack surprises. With any VIT, 2 AP from another ends it.',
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

export const turnsToCome = ({ rounds, counting }: Timer) => rounds - Number(counting)

export const longerOf = (a: Timer, b: Timer) => (turnsToCome(b) > turnsToCome(a) ? b : a)
