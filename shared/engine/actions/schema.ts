import { z } from 'zod'
import { listOf, nameField, text, whole } from '../records/fields'
import { LIMITS } from '../records/limits'

// Actions, items, hazards and what a weapon adds to a hit are all this data. Stats, damage types, conditions and
// `special` steps are named by the ids in the game's `ActionRules`, which gives each its meaning.

const id = (what: string) => nameField(what)
export const MOST_STEPS = 20
export const MOST_ROLLS = 2
const MOST_MINUTES = LIMITS.days * 24 * 60

/** `2d6 + 1`. With no dice, it is just `plus`. */
export const amountSchema = z.object({
  dice: whole('The number of dice', 0, LIMITS.dice).default(0),
  sides: whole('A die’s sides', 2, 100).default(6),
  plus: whole('An amount', -LIMITS.damage, LIMITS.damage).default(0),
})
export type Amount = z.infer<typeof amountSchema>

const aptitude = { stat: id('A stat'), skill: text('A skill').optional() }

/** A roll against a number, against one of the target's defenses, or against the target's own roll. */
const checkSchema = z.object({
  ...aptitude,
  against: z.union([whole('A target number', 0, LIMITS.score), z.enum(['defense', 'willpower']), z.object(aptitude)]),
})
export type Check = z.infer<typeof checkSchema>

const placed = {
  /** Left out, it happens unless a roll failed. */
  when: z.enum(['failure', 'always']).optional(),
  /** It befalls whoever acts, and not the target. */
  self: z.boolean().optional(),
}

export const stepSchema = z.discriminatedUnion('kind', [
  z.object({
    ...placed,
    kind: z.literal('damage'),
    amount: amountSchema,
    type: id('A damage type'),
    skipsArmor: z.boolean().optional(),
    addsMargin: z.boolean().optional(),
    nonLethal: z.boolean().optional(),
    /** What the amount is multiplied by, rounded down. */
    times: z.number().positive().max(LIMITS.dice).optional(),
    /** The target's own roll, which halves it. */
    save: checkSchema.optional(),
  }),
  z.object({ ...placed, kind: z.literal('heal'), amount: amountSchema }),
  z.object({
    ...placed,
    kind: z.literal('condition'),
    condition: id('A condition'),
    count: whole('A count', 1, LIMITS.score).optional(),
    subject: text('A subject').optional(),
  }),
  z.object({
    ...placed,
    kind: z.literal('clear'),
    condition: id('A condition'),
    subject: text('A subject').optional(),
  }),
  z.object({
    ...placed,
    kind: z.literal('effect'),
    /** The rest of its fields are the game's. */
    effect: z.looseObject({ title: nameField('A title') }),
    /** How many rounds it lasts, if that is rolled. */
    rounds: amountSchema.optional(),
  }),
  z.object({ ...placed, kind: z.literal('endEffect'), title: nameField('A title') }),
  z.object({ ...placed, kind: z.literal('special'), special: id('A step'), value: z.number().int().optional() }),
  z.object({ ...placed, kind: z.literal('note'), text: nameField('A note') }),
])
export type Step = z.infer<typeof stepSchema>

export const stepsSchema = listOf('steps', stepSchema, MOST_STEPS)

export const actionSchema = z.object({
  name: nameField('A name'),
  ap: whole('AP', 0, LIMITS.score).default(1),
  /** With `area`, each amount is rolled once for all the targets. */
  targets: z.enum(['self', 'one', 'area']).default('one'),
  /** Made by whoever acts, in order, until one fails. */
  rolls: listOf('rolls', checkSchema, MOST_ROLLS).default([]),
  steps: stepsSchema.default([]),
})
export type Action = z.infer<typeof actionSchema>

/** An action that is carried, and that each use counts down. An id of 0 asks for a new one. */
export const itemSchema = actionSchema.extend({
  id: z.number().int().min(0).default(0),
  uses: whole('Uses', 0, LIMITS.score).default(1),
  /** Using it does not count it down. */
  reusable: z.boolean().optional(),
})
export type Item = z.infer<typeof itemSchema>

const minutes = (what: string) => whole(what, 1, MOST_MINUTES)

/** What an effect does as time passes. Its times count down, so a paused fight or a corrected clock leaves them be. */
export const timingSchema = z.object({
  /** Its interval: a round, or so many minutes. */
  every: z.union([z.literal('round'), minutes('An interval')]).optional(),
  /** With an interval of a round: it strikes only once in so many. */
  rounds: whole('An interval', 2, LIMITS.score).optional(),
  /** The bearer's roll at each interval. Passing it avoids that interval's steps, and with `ends` ends the effect. */
  check: checkSchema.extend({ ends: z.boolean().optional() }).optional(),
  steps: stepsSchema.default([]),
  /** Each interval takes only the next step, and the last one again and again. */
  worsens: z.boolean().optional(),
  minutesLeft: minutes('A duration').optional(),
  /** What happens when its time runs out. */
  atTheEnd: stepsSchema.optional(),
  /** Minutes or rounds since its last interval, and how many intervals have been suffered. */
  elapsed: z.number().int().min(0).optional(),
  suffered: z.number().int().min(0).optional(),
})
export type Timing = z.infer<typeof timingSchema>

/** The part of an effect that is the same in every game. */
export interface TimedEffect {
  id: number
  title: string
  timing?: Timing
}
