import { z } from 'zod'
import { bodyField } from '../../../engine/bodies'
import { itemSchema, timingSchema } from '../../../engine/actions/schema'
import { idField, listOf, nameField, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { DAMAGE_TYPES, GIVEN_CONDITIONS, HELD_CONDITIONS, LIMBS, SEVERITIES, SUPPLY_DICE, WOUND_TYPES } from '../names'
import { attributesSchema, shift } from './sheet'

/** No score can be worked out higher than this. */
const MOST = 10 * LIMITS.score

const amount = (what: string) => whole(what, 0, MOST).default(0)
const flag = z.boolean().default(false)
const minute = z.number().int().nullable().default(null)
/** An id of 0 asks for a new one. */
const ownId = z.number().int().min(0).default(0)

export const roundsField = whole('Rounds', 1, LIMITS.score)

/** `counting` is set as the bearer’s turn starts, so that the turn in which it was gained does not count. */
const timer = z.object({ rounds: roundsField, counting: flag }).nullable().default(null)
export type Timer = NonNullable<z.infer<typeof timer>>

const supplyDie = z.literal(SUPPLY_DICE, { error: 'A supply die is a d12, d10, d8, d6 or d4, or empty.' })

const scarSchema = z.object({
  type: z.enum(WOUND_TYPES),
  /** As it was dealt. `severityOf` tells what a wound counts as now. */
  severity: z.enum(SEVERITIES),
  limb: z.enum(LIMBS).nullable().default(null),
  /** Its bearer's body, unless that is a person. */
  body: bodyField.optional(),
  /** The GM's own words for it, such as "left thigh". */
  subject: text('A wound’s name').default(''),
  /** When it was taken. Null asks for now. */
  minute,
  healedAt: minute,
})
export type Scar = z.infer<typeof scarSchema>

/** What changes when a wound is made into another kind. */
const woundKindSchema = scarSchema.pick({ type: true, severity: true, limb: true }).extend({
  /** Bleeding and Restrained hold while it is undressed, and Crippled until it heals. */
  conditions: listOf('conditions', z.enum(HELD_CONDITIONS)).default([]),
  stressUntilDressed: amount('Stress'),
  stressUntilHealed: amount('Stress'),
})
export type WoundKind = z.infer<typeof woundKindSchema>

const woundSchema = scarSchema.omit({ healedAt: true }).extend({
  id: ownId,
  ...woundKindSchema.shape,
  /** What it was before the GM last changed its kind. */
  formerly: woundKindSchema.optional(),
  dressed: flag,
  /** Rolled when it is first dressed. An undressed wound that has one has reopened. */
  healDays: whole('A heal time', 1, LIMITS.days).nullable().default(null),
  daysHealed: whole('Days', 0, LIMITS.days).default(0),
  /** It was marked dressed by hand, so `healDays` was never rolled. */
  healDaysAssumed: z.boolean().optional(),
  /** Pressure will skip its next blood die. */
  pressed: flag,
  /** The effect that dealt it, and while which it cannot heal. With `secret`, the players did not know of that. */
  effect: z.object({ title: text('A title'), secret: flag }).optional(),
  /** The medicine against this damage type clears it. */
  poison: z.enum(['radiation', 'toxin']).optional(),
})
export type Wound = z.infer<typeof woundSchema>

const FIRST_TARGET = 3

/** A condition that no wound keeps up. */
export const conditionSchema = z.object({
  id: ownId,
  kind: z.enum(GIVEN_CONDITIONS),
  timer,
  /** Restrained: what cannot be used. */
  part: text('A part').default(''),
  /** Dying and Asphyxiating: the target of the next check. */
  target: whole('A target', 0, MOST).default(FIRST_TARGET),
  /** Bleeding: pressure will skip its next blood die. */
  pressed: flag,
  /** Sick: how long the retching goes on. */
  retching: timer,
  /** Unconscious: lack of air did it, so air undoes it. */
  breathless: flag,
  /** Pinned: who won the grapple. */
  holder: idField.optional(),
})
export type Condition = z.infer<typeof conditionSchema>

/** A condition of the GM's own. Its numbers are added to what they name. */
export const effectSchema = z.object({
  id: ownId,
  title: nameField('A title'),
  note: text('A note').default(''),
  timer,
  attributes: attributesSchema,
  rolls: shift('The change to rolls'),
  ap: shift('The change to AP'),
  def: shift('The change to DEF'),
  speed: shift('The change to Speed'),
  /** It is marked Δ. */
  exposes: flag,
  /** The players know of it. */
  seen: z.boolean().optional(),
  timing: timingSchema.optional(),
  /** What else ends it: its bearer's next turn, the end of the fight, or any loss of VIT. */
  until: z.enum(['turn', 'fight', 'trauma']).optional(),
  /** Conditions that it gives, and keeps up while it lasts. */
  conditions: listOf('conditions', z.enum(GIVEN_CONDITIONS)).optional(),
  /** It is exposure to this. Full resistance is immune, and a weakness rolls one die fewer against it. */
  exposure: z.enum(DAMAGE_TYPES).optional(),
  /** The VIT that it has taken, which no rest brings back while it lasts. */
  vitTaken: whole('VIT', 0, MOST).optional(),
  cover: z.enum(['partial', 'full']).optional(),
  /** It takes damage in its bearer's place. Those who have the same `raisedBy` share its points. */
  shield: z
    .object({
      points: whole('A shield’s points', 1, LIMITS.damage),
      raisedBy: z.object({ who: idField, commandId: z.number().int() }).optional(),
    })
    .optional(),
  /** It pauses the Crippled and Restrained of its bearer's wounds. */
  painkiller: z.boolean().optional(),
  /** Its changes to attributes are damage, of which a day's rest heals a point. */
  attributeDamage: z.boolean().optional(),
})
export type Effect = z.infer<typeof effectSchema>

const dressingSchema = z.object({
  patient: idField,
  wound: idField,
  /** The AP that is in, of `needed`. */
  ap: amount('AP'),
  needed: amount('AP'),
  target: amount('A target'),
  /** The medic has put AP into it since their turn last started. */
  worked: flag,
  /** The medic has taken damage since they last worked on it, so the GM may call it interrupted. */
  jolted: flag,
  /** It is done with a bandage, to which Medic Training adds nothing. */
  bandage: z.boolean().optional(),
})
export type Dressing = z.infer<typeof dressingSchema>

const stress = listOf('sources of Stress', z.object({ source: text('A source').default(''), amount: amount('Stress') }))
const bloodDie = z.literal([8, 6, 4], { error: 'A blood die is a d8, d6 or d4.' })

/** What these fields would be if the GM's edits had left room for them, so that the reverse edit can bring them back. */
const displacedSchema = z
  .object({
    def: z.number(),
    vit: z.number(),
    luck: z.number(),
    ap: z.number(),
    spent: z.number(),
    bloodDie,
    dressing: dressingSchema.nullable(),
    conditions: z.array(conditionSchema),
    stress,
    /** The AP that the GM has typed in, less what the GM has typed away. */
    apGiven: z.number(),
  })
  .partial()
export type Displaced = z.infer<typeof displacedSchema>

export const stateSchema = z.object({
  def: whole('DEF', 1, MOST).default(1),
  /** At 0 the character is Unconscious. */
  vit: whole('VIT', 0, MOST).default(1),
  luck: amount('Luck'),
  /** The Stress that rest removes, by where it came from. Wounds hold their own. */
  stress: stress.default([]),
  wounds: listOf('wounds', woundSchema).default([]),
  scars: listOf('scars', scarSchema).default([]),
  conditions: listOf('conditions', conditionSchema).default([]),
  effects: listOf('conditions', effectSchema).default([]),
  items: listOf('items', itemSchema).default([]),
  bloodDie: bloodDie.default(8),
  /** The medic kit's supply die, or null without a kit. */
  kit: supplyDie.nullable().default(null),
  /** Other supply dice, such as a shield's battery. */
  supplies: listOf('supplies', z.object({ name: nameField('A supply’s name'), die: supplyDie })).default([]),
  /** How many sizes each weapon's ammo has dropped since it was loaded. One that is not listed is full. */
  fired: listOf('weapons', z.object({ weapon: z.string(), sizes: amount('Ammunition') })).optional(),
  /** Whom the character has Pinned in a grapple. */
  holding: idField.optional(),
  dead: z
    .object({ round: z.number().int().nullable().default(null) })
    .nullable()
    .default(null),

  /** The total rolled in this fight. */
  initiative: whole('Initiative', -MOST, MOST).nullable().default(null),
  /** The character started this fight, and wins ties. */
  ambusher: flag,
  hadTurn: flag,
  ap: amount('AP'),
  /** Since the character’s turn last started. */
  spent: amount('AP'),
  /** The wound that this medic is part of the way through dressing. */
  dressing: dressingSchema.nullable().default(null),

  displaced: displacedSchema.optional(),
})
export type State = z.infer<typeof stateSchema>
