import { z } from 'zod'
import { bodyField } from '../../../engine/bodies'
import { timingSchema } from '../../../engine/actions/schema'
import { listOf, nameField, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { STATS, USES } from '../names'

const count = whole('Boons and banes', 1, 10)
const stats = z.array(z.enum(STATS)).min(1, 'Choose at least one stat.').max(STATS.length)

/** One thing that an effect does for as long as it lasts. */
const traitSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('bane'), stats, count }),
  z.object({ kind: z.literal('boon'), stats, count }),
  z.object({ kind: z.literal('baneUsing'), use: z.enum(USES), count }),
  z.object({ kind: z.literal('cover'), count }),
  z.object({ kind: z.literal('fails'), use: z.enum(USES) }),
  z.object({ kind: z.enum(['halveMove', 'crawl', 'cannotMove', 'noReactions', 'mortal']) }),
])
export type Trait = z.infer<typeof traitSchema>

const TREATMENTS = ['minor', 'major', 'regrowth'] as const
export const ENDINGS = ['turn', 'encounter', ...TREATMENTS, 'removed'] as const
export type Ending = (typeof ENDINGS)[number]

/** What lasts of a card, or a condition of the GM's own. An id of 0 asks for a new one. */
export const effectSchema = z.object({
  id: z.number().int().min(0).default(0),
  title: nameField('A title'),
  /** The card that it came from. */
  card: text('A card').nullable().default(null),
  /** The part of the body, and its side. */
  part: text('A part').nullable().default(null),
  side: z.enum(['left', 'right']).nullable().default(null),
  /** Its bearer's body, unless that is a person. */
  body: bodyField.optional(),
  note: text('A note').default(''),
  traits: listOf('effects', traitSchema, 20).default([]),
  until: z.enum(ENDINGS),
  /** For a condition of the GM's own: the players know of it. */
  seen: z.boolean().optional(),
  timing: timingSchema.optional(),
  /** With `turn`: how many more of the bearer's turns must start and end, and whether the next of them has started. */
  turns: whole('Turns', 1, LIMITS.score).default(1),
  counting: z.boolean().default(false),
  /** With `regrowth`: days of therapy so far. */
  regrown: whole('Days', 0, LIMITS.days).default(0),
})
export type Effect = z.infer<typeof effectSchema>

export const isImpairment = (effect: Effect) => TREATMENTS.some((treatment) => treatment === effect.until)

/** An effect that is listed with the injuries. Any other effect is a condition of the GM's own. */
export const isLeftByWound = (effect: Effect) => effect.card !== null || isImpairment(effect)

export const hasTrait = (effect: Effect, kind: Trait['kind']) => effect.traits.some((trait) => trait.kind === kind)
