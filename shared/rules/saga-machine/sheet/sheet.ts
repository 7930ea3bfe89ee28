import { z } from 'zod'
import { bodyField } from '../../../engine/bodies'
import { stepsSchema } from '../../../engine/actions/schema'
import { listOf, nameField, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { DAMAGE_TYPES, SHOTS, STAT_NAMES, STATS, type Stat } from '../names'
import { vehicleSchema } from '../bodies/vehicles'

const score = (what: string) => whole(what, 0, LIMITS.score)
const stat = (name: Stat) => score(STAT_NAMES[name]).default(5)
const damageTypes = listOf('damage types', z.enum(DAMAGE_TYPES)).default([])

export const skillSchema = z.object({
  name: nameField('A skill’s name'),
  rank: score('A skill’s rank'),
  specialisation: text('A specialisation').default(''),
  stat: z.enum(STATS),
})
export type Skill = z.infer<typeof skillSchema>

/** "Trade (Mechanic)" */
export const skillTitle = ({ name, specialisation }: { name: string; specialisation?: string }) =>
  specialisation ? `${name} (${specialisation})` : name

export const weaponSchema = z.object({
  name: nameField('A weapon’s name'),
  stat: z.enum(STATS).default('str'),
  skill: nameField('A weapon’s skill').default('Melee'),
  /** Added to `damageStat`, if it has one. */
  damage: whole('A weapon’s damage', -LIMITS.score, LIMITS.score),
  damageStat: z.enum(STATS).nullable().default(null),
  type: z.enum(DAMAGE_TYPES),
  pierce: score('Pierce').default(0),
  parry: score('Parry').default(0),
  ignoresArmor: z.boolean().default(false),
  feeble: z.boolean().default(false),
  stun: z.boolean().default(false),
  auto: z.boolean().default(false),
  shot: z.enum(SHOTS).nullable().default(null),
  /** A full load. With 0, its shots are not counted. */
  shots: score('Shots').default(0),
  /** The N of Auto N and of Reload N, and an attack's own AP. Left out, each is the usual. */
  autoShots: whole('Auto', 1, LIMITS.score).optional(),
  reload: score('Reload').optional(),
  ap: score('AP').optional(),
  str: score('Str').optional(),
  hands: score('Hands').optional(),
  poison: whole('Poison', 1, LIMITS.score).optional(),
  willpower: z.boolean().optional(),
  blast: z.boolean().optional(),
  /** A net or a power that only takes its `steps`. */
  noDamage: z.boolean().optional(),
  /** What else an attack with it does. */
  steps: stepsSchema.optional(),
  /** Properties that the app shows and does not run, such as "Reach". */
  labels: listOf('properties', nameField('A property'), 20).optional(),
})
export type Weapon = z.infer<typeof weaponSchema>

export const sheetSchema = z.object({
  body: bodyField.default('person'),
  /** It counts only for a vehicle, and is kept if the body changes. */
  vehicle: vehicleSchema.optional(),
  stats: z
    .object({
      str: stat('str'),
      dex: stat('dex'),
      spd: stat('spd'),
      end: stat('end'),
      int: stat('int'),
      per: stat('per'),
      chr: stat('chr'),
      det: stat('det'),
    })
    .prefault({}),
  /** Scores that do not follow from the stats. */
  overrides: z
    .object({
      health: whole('Health', 1, LIMITS.score),
      defense: score('Defense'),
      willpower: score('Willpower'),
      move: score('Move'),
      edge: score('The Edge score'),
    })
    .partial()
    .default({}),
  apAdjustment: whole('The AP adjustment', -10, 10).default(0),
  skills: listOf('skills', skillSchema).default([]),
  /** The full values. What has worn off is in the character's state. */
  armor: z
    .object({
      name: text('An armor’s name').default(''),
      armor: score('Armor').default(0),
      ballistic: score('Ballistic').default(0),
      reflect: score('Reflect').default(0),
      bulky: score('Bulky').default(0),
      powered: z.boolean().optional(),
    })
    .prefault({}),
  weapons: listOf('weapons', weaponSchema).default([]),
  immune: damageTypes,
  vulnerable: damageTypes,
  resistant: damageTypes,
})
export type Sheet = z.infer<typeof sheetSchema>
