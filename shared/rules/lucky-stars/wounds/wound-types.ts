import { z } from 'zod'
import { isMechanical, limbName } from '../../../engine/bodies'
import { listOf, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { same } from '../../../engine/replayed-edit'
import { capitalised } from '../../../engine/text/phrase'
import { isSpared, woundTypeName } from '../bodies/machines'
import {
  GIVEN_CONDITIONS,
  HELD_CONDITIONS,
  LIMBS,
  SEVERITIES,
  WOUND_TYPES,
  type GivenCondition,
  type Limb,
  type Severity,
  type WoundType,
} from '../names'
import type { Scar, State, Wound, WoundKind } from '../sheet/state'

interface WoundRules {
  line: string
  /** Beyond what it comes with, what the GM is offered. */
  offers: GivenCondition[]
  /** The target of the patient's FORT check when it is dressed. */
  setting?: number
  /** Whether it matters that it is an arm or a leg. */
  ofLimb?: boolean
}

export const WOUND_RULES: Record<WoundType, WoundRules> = {
  burn: { line: 'Heat, frost or acid has seared the skin.', offers: [] },
  contusion: { line: 'A heavy blow leaves a deep bruise.', offers: ['crippled'] },
  dislocation: { line: 'A joint is knocked from its socket.', offers: [], setting: 4, ofLimb: true },
  fracture: { line: 'A bone gives way.', offers: ['bleeding', 'crippled', 'confused'], setting: 6 },
  laceration: { line: 'An edge lays the flesh open.', offers: [] },
  puncture: { line: 'A point or a bullet goes in.', offers: [] },
  sprain: { line: 'A limb is wrenched too far.', offers: [], ofLimb: true },
}

/** What dressing takes, and the days that are added to its 1d4 of healing. */
export const DRESSING = {
  minor: { ap: 4, target: 8, days: 0 },
  major: { ap: 8, target: 12, days: 2 },
} as const

/** The AP in a round at which a dressed major wound reopens, and someone Crippled gains Stress. */
export const STRAIN_AP = 3

export function usualConditions(type: WoundType, severity: Severity, limb: Limb | null): GivenCondition[] {
  switch (type) {
    case 'burn':
      return []
    case 'contusion':
      return severity === 'major' ? ['crippled'] : []
    case 'dislocation':
    case 'sprain':
      return [limb === 'arm' ? 'restrained' : 'crippled']
    case 'fracture':
      return ['shaken']
    case 'laceration':
    case 'puncture':
      return ['bleeding']
  }
}

const stress = whole('Stress', 0, LIMITS.score)

/** A wound as the GM picks it. Whatever is left out is as usual for its type. A type of null is conditions alone. */
export const woundChoiceSchema = z.object({
  type: z.enum(WOUND_TYPES).nullable(),
  severity: z.enum(SEVERITIES).default('minor'),
  limb: z.enum(LIMBS).nullable().default(null),
  subject: text('A wound’s name').default(''),
  conditions: listOf('conditions', z.enum(GIVEN_CONDITIONS)).optional(),
  stressUntilDressed: stress.optional(),
  stressUntilHealed: stress.optional(),
})
export type WoundChoice = z.input<typeof woundChoiceSchema>

/** A fresh wound, for a draft: its id and its minute are filled in when it is saved. */
export function newWound(choice: WoundChoice & { type: WoundType }): Wound {
  const { type, severity = 'minor', subject = '' } = choice
  const limb = choice.limb ?? (WOUND_RULES[type].ofLimb ? 'leg' : null)
  const conditions: readonly GivenCondition[] = choice.conditions ?? usualConditions(type, severity, limb)
  return {
    id: 0,
    type,
    severity,
    limb,
    subject,
    minute: null,
    conditions: HELD_CONDITIONS.filter((kind) => conditions.includes(kind)),
    stressUntilDressed: choice.stressUntilDressed ?? Number(type === 'burn'),
    stressUntilHealed: choice.stressUntilHealed ?? Number(type === 'fracture'),
    dressed: false,
    healDays: null,
    daysHealed: 0,
    pressed: false,
  }
}

type KindChange = Partial<Pick<Wound, 'type' | 'severity' | 'limb'>>

function kindOf({ type, severity, limb, conditions, stressUntilDressed, stressUntilHealed }: WoundKind): WoundKind {
  return { type, severity, limb, conditions, stressUntilDressed, stressUntilHealed }
}

/** What the GM added to a wound or took from it stays so. */
function changedKind(wound: WoundKind, change: KindChange): WoundKind {
  const usualFor = ({ type, severity, limb }: WoundKind) => newWound({ type, severity, limb })
  const [was, now] = [usualFor(wound), usualFor({ ...wound, ...change })]
  const holds = (kind: Wound['conditions'][number]) =>
    (was.conditions.includes(kind) === now.conditions.includes(kind) ? wound : now).conditions.includes(kind)
  const stress = (until: 'stressUntilDressed' | 'stressUntilHealed') =>
    Math.max(0, wound[until] - was[until] + now[until])
  return kindOf({
    ...now,
    conditions: HELD_CONDITIONS.filter(holds),
    stressUntilDressed: stress('stressUntilDressed'),
    stressUntilHealed: stress('stressUntilHealed'),
  })
}

/** The same wound as another type, severity or limb. Changed straight back, it is exactly what it was. */
export function remade(wound: Wound, change: KindChange): Wound {
  const { formerly, type, severity, limb } = wound
  const next = changedKind(wound, change)
  const isBack =
    formerly?.type === next.type &&
    formerly.severity === next.severity &&
    (formerly.limb === next.limb || next.type !== type) &&
    same(changedKind(formerly, { type, severity, limb }), kindOf(wound))
  return isBack ? { ...wound, ...formerly, formerly: undefined } : { ...wound, ...next, formerly: kindOf(wound) }
}

/** The days of healing after which a major wound counts as minor. */
export const halfway = (healDays: number) => Math.ceil(healDays / 2)

export const severityOf = ({ severity, healDays, daysHealed }: Wound): Severity =>
  healDays !== null && daysHealed >= halfway(healDays) ? 'minor' : severity

export const hasReopened = (wound: Wound) => !wound.dressed && wound.healDays !== null

export const canReopen = (wound: Wound) => wound.dressed && severityOf(wound) === 'major'

/** The days for which it can still reopen. */
export const daysTender = ({ healDays, daysHealed }: Wound) => halfway(healDays ?? 0) - daysHealed

export const dressingFor = (wound: Wound) => DRESSING[hasReopened(wound) ? 'minor' : wound.severity]

/** Null until it has been dressed. */
export const daysLeft = ({ healDays, daysHealed }: Wound) => (healDays === null ? null : healDays - daysHealed)

/** The conditions that it keeps up now. */
export const heldBy = (wound: Wound) =>
  wound.dressed
    ? wound.conditions.filter((kind) => kind === 'crippled')
    : isMechanical(wound.body)
      ? wound.conditions.filter((kind) => !isSpared(wound.body, kind))
      : wound.conditions

export const stressHeldBy = (wound: Wound) =>
  isMechanical(wound.body) ? 0 : wound.stressUntilHealed + (wound.dressed ? 0 : wound.stressUntilDressed)

/** "major sprain (leg)" */
export const scarName = ({ severity, type, limb, body }: Pick<Scar, 'severity' | 'type' | 'limb' | 'body'>) =>
  `${severity} ${woundTypeName({ type, body })}${limb ? ` (${limbName(limb, body)})` : ''}`

/** "Minor puncture", by what it counts as now. */
export const woundName = (wound: Wound) => capitalised(scarName({ ...wound, severity: severityOf(wound) }))

/** The effect that dealt a wound, if it still lasts. The wound does not heal meanwhile. */
export const effectBehind = ({ effect }: Wound, { effects }: State) =>
  effect && effects.find(({ title }) => title === effect.title)

/** The wound with nothing to give away an effect of which the players do not know. */
export function asPlayersKnow(wound: Wound, state: State): Wound {
  if (!wound.effect && !wound.poison) return wound
  const { effect, poison: _, ...rest } = wound
  const lasting = effectBehind(wound, state)
  const isSecret = lasting ? !lasting.seen : effect?.secret
  return isSecret && wound.subject === effect?.title ? { ...rest, subject: '' } : rest
}
