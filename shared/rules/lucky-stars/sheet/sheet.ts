import { z } from 'zod'
import { bodyField } from '../../../engine/bodies'
import { listOf, nameField, text, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { ATTRIBUTES, BLOWS, DAMAGE_TYPES, DIE_SIZES, SIZES, WEAPON_PROPERTIES } from '../names'

/** A number that may be negative, and is 0 unless given. */
export const shift = (what: string) => whole(what, -LIMITS.score, LIMITS.score).default(0)

const damageTypes = listOf('damage types', z.enum(DAMAGE_TYPES)).default([])

export const attributesSchema = z
  .object({
    str: shift('STR'),
    agi: shift('AGI'),
    dex: shift('DEX'),
    fort: shift('FORT'),
    kno: shift('KNO'),
    ins: shift('INS'),
    cha: shift('CHA'),
    will: shift('WILL'),
  })
  .prefault({})

export const weaponSchema = z.object({
  name: nameField('A weapon’s name'),
  /** Added to both the attack and the damage. With null, `atk` and `damage` are all that is added. */
  attribute: z.enum(ATTRIBUTES).nullable().default('str'),
  atk: shift('A weapon’s ATK'),
  damage: shift('A weapon’s damage'),
  /** With null, the sizes of attacker and target decide. */
  die: z.literal(DIE_SIZES, { error: 'A damage die is a d4, d6, d8, d10 or d12.' }).nullable().default(null),
  /** How many damage dice it rolls, if more than one. */
  dice: whole('The number of damage dice', 1, LIMITS.dice).optional(),
  type: z.enum(DAMAGE_TYPES).default('physical'),
  blow: z.enum(BLOWS).default('stab'),
  unarmed: z.boolean().default(false),
  nonLethal: z.boolean().default(false),
  extreme: z.boolean().default(false),
  /** The ammo die of a full load, and how many such dice it holds if more than one. */
  ammo: z.literal(DIE_SIZES, { error: 'An ammo die is a d4, d6, d8, d10 or d12.' }).optional(),
  ammoDice: whole('The number of ammo dice', 1, LIMITS.dice).optional(),
  /** Its normal and its minimum range, in feet. */
  range: whole('A range', 1, LIMITS.damage).optional(),
  minRange: whole('A minimum range', 1, LIMITS.damage).optional(),
  properties: listOf('properties', z.enum(WEAPON_PROPERTIES)).optional(),
  /** What a hit also gives, by name: a condition, a hazard, or an effect in the GM's library. */
  inflicts: listOf('effects', nameField('What a weapon inflicts')).optional(),
  /** Properties that the app shows, and does not run. */
  labels: listOf('labels', nameField('A label')).optional(),
})
export type Weapon = z.infer<typeof weaponSchema>

export const sheetSchema = z.object({
  body: bodyField.default('person'),
  /** The spaces that a vehicle fills. */
  spaces: whole('Spaces', 1, LIMITS.dice).optional(),
  archetype: text('An archetype').default(''),
  level: whole('Level', 0, LIMITS.score).default(1),
  size: z.enum(SIZES).default('medium'),
  /** Before size, armor and conditions. */
  attributes: attributesSchema,
  /** Added to each derived value. */
  modifiers: z
    .object({
      def: shift('The DEF modifier'),
      vit: shift('The VIT modifier'),
      threshold: shift('The Stress threshold modifier'),
      initiative: shift('The Initiative modifier'),
      ap: shift('The AP modifier'),
      speed: shift('The Speed modifier'),
      luck: shift('The Luck modifier'),
      grapple: shift('The Grapple modifier'),
    })
    .prefault({}),
  armor: z
    .object({
      name: text('An armor’s name').default(''),
      def: whole('Armor', 0, LIMITS.score).default(0),
      /** Added to AGI and DEX. */
      penalty: shift('An armor’s penalty'),
    })
    .prefault({}),
  weapons: listOf('weapons', weaponSchema).default([]),
  /** Partial resistance, full resistance and weakness. */
  partial: damageTypes,
  full: damageTypes,
  weak: damageTypes,
  medicTraining: z.boolean().default(false),
})
export type Sheet = z.infer<typeof sheetSchema>
