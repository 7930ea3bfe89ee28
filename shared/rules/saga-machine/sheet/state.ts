import { z } from 'zod'
import { itemSchema } from '../../../engine/actions/schema'
import { listOf, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { effectSchema } from '../conditions/effects'
import { DAMAGE_TYPES } from '../names'
import { ARMOR_VALUES } from './scores'

const amount = (what: string) => whole(what, 0, LIMITS.score).default(0)
const minute = z.number().int().nullable().default(null)
const MOST_HARM = 100 * LIMITS.damage

export const INJURY_KINDS = ['wound', 'grave', 'fatigue'] as const
export const INJURY_NAMES = { wound: 'Wound', grave: 'Grave Wound', fatigue: 'Fatigue' } as const

/** An id of 0 asks for a new one, and a `minute` of null for now. */
export const injurySchema = z.object({
  id: z.number().int().min(0).default(0),
  kind: z.enum(INJURY_KINDS),
  value: whole('An injury’s value', 0, MOST_HARM),
  subject: text('An injury’s name').default(''),
  type: z.enum(DAMAGE_TYPES).nullable().default(null),
  card: text('A card').nullable().default(null),
  /** When it was taken. */
  minute,
  /** Its cause goes on, so nothing heals it. */
  ongoing: z.boolean().default(false),
  /** The title of the effect that adds to it, for as long as that lasts. */
  cause: text('A cause').optional(),
  /** Its name is that of an effect which the players do not know of. */
  secret: z.boolean().optional(),
  /** First aid, or a breather, has already helped. */
  treated: z.boolean().default(false),
  /** Surgery's Fatigue cannot heal before this minute. */
  recoversAt: minute,
})
export type Injury = z.infer<typeof injurySchema>

/** "Grave Wound 4" */
export const injuryName = ({ kind, value }: Pick<Injury, 'kind' | 'value'>) => `${INJURY_NAMES[kind]} ${value}`

export const CONDITION_KINDS = [
  'bleeding',
  'dying',
  'stunned',
  'dazed',
  'prone',
  'hindered',
  'disabled',
  'hidden',
  'bolstered',
  'fear',
  'desire',
  'fixation',
] as const
export type ConditionKind = (typeof CONDITION_KINDS)[number]

export const conditionSchema = z.object({
  kind: z.enum(CONDITION_KINDS),
  count: whole('A condition’s count', 0, LIMITS.score).default(1),
  /** What is feared, desired or fixed on. */
  subject: text('A subject').default(''),
  /** The damage that Bleeding does. */
  type: z.enum(DAMAGE_TYPES).default('fat'),
  /** The injury that this Bleeding adds to, for as long as it lasts. */
  injury: z.number().int().optional(),
  /** Those who keep up this grapple. */
  holders: listOf('holders', z.number().int()).optional(),
})
export type Condition = z.infer<typeof conditionSchema>

export const stateSchema = z.object({
  injuries: listOf('injuries', injurySchema).default([]),
  conditions: listOf('conditions', conditionSchema).default([]),
  effects: listOf('effects', effectSchema).default([]),
  items: listOf('items', itemSchema).default([]),
  /** Points worn off each of the armor's values. */
  wear: z.object({ armor: amount('Wear'), ballistic: amount('Wear'), reflect: amount('Wear') }).prefault({}),
  /** An armor value that was raised above the sheet's in the tracker, until it is typed back down. */
  armorRaised: z
    .partialRecord(z.enum(ARMOR_VALUES), z.object({ from: amount('Armor'), to: amount('Armor') }))
    .optional(),
  /** The shots fired from each weapon since it was last loaded. `ammunition.ts` makes the keys. */
  fired: z.record(z.string(), amount('Shots')).optional(),
  /** Those whom the character has grappled. */
  holding: listOf('holds', z.number().int()).optional(),
  stress: amount('Stress'),
  edge: amount('Edge'),
  /** The character wakes at that minute, or with null when the GM says. */
  unconscious: z.object({ until: minute }).nullable().default(null),
  dead: z
    .object({ round: z.number().int().nullable().default(null) })
    .nullable()
    .default(null),
  /** A Mortal Wound has drawn a Joker. */
  doomed: z.boolean().default(false),
  /** The Panic tests that Grave Wounds have offered, and nobody has yet rolled or waved away. */
  panics: listOf(
    'Panic tests',
    z.object({
      id: z.number().int(),
      banes: amount('Banes'),
      /** The test was failed, so it now offers the Panic table. */
      failed: z.boolean().optional(),
    }),
  ).default([]),

  pace: z.enum(['fast', 'slow']).default('slow'),
  ap: amount('AP'),
  /** How many more AP the other pace would leave this round. */
  apShift: z.number().int().optional(),
  /** What there was before Dying, unconsciousness or death capped it. */
  apBeforeCap: z.object({ ap: amount('AP'), apShift: z.number().int() }).nullish(),
  /** Taken from the next round's AP. */
  apOwed: amount('AP'),
  /** This round's Defense roll and what came of it. */
  defenseRoll: z
    .object({
      die: z.number().int(),
      defense: whole('A TN', 0, LIMITS.damage),
      willpower: whole('A TN', 0, LIMITS.damage),
      /** The Dodge or Parry that stands, and how much of the Defense TN is its doing. */
      raised: z.object({ reaction: z.enum(['dodge', 'parry']), by: z.number().int() }).optional(),
    })
    .nullable()
    .default(null),
})
export type State = z.infer<typeof stateSchema>

export const newInjury = (injury: Pick<Injury, 'id' | 'kind' | 'value' | 'minute'> & Partial<Injury>): Injury => ({
  subject: '',
  type: null,
  card: null,
  ongoing: false,
  treated: false,
  recoversAt: null,
  ...injury,
})
