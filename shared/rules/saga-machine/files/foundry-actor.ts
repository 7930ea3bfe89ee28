import { z } from 'zod'
import { bare, listCell } from '../../../files/cells'
import { looseList, looseNumber, looseText, looseTick, numberOr } from '../../../files/loose-json'
import { sameWord } from '../names'
import { CONDITION_KINDS } from '../sheet/state'

// The parts that we read of an actor, as the Saga Machine system for Foundry VTT exports one.

const properties = z
  .union([z.string().transform(listCell), z.array(looseText)])
  .nullish()
  .transform((list) => list ?? [])

const actionSchema = z.object({
  group: looseText,
  stat: looseText,
  skill: looseText,
  /** A number, or the target's TN that it must reach. */
  tn: looseText.catch(''),
  modifiers: z.unknown().optional(),
  /** It changes another attack, and is none itself. */
  attack_option: looseTick,
  properties,
  action_effects: looseList(
    z.object({
      type: looseText,
      name: looseText,
      subject: looseText,
      value: looseText,
      damage_type: looseText,
      target: looseText,
      when: looseText,
    }),
  ),
})
export type Action = z.infer<typeof actionSchema>

const effects = looseList(
  z.object({ name: looseText, disabled: looseTick, changes: looseList(z.unknown()), statuses: looseList(looseText) }),
)

const itemSchema = z.object({
  name: looseText,
  type: looseText.transform(bare),
  effects,
  system: actionSchema
    .extend({
      specialization: looseText,
      description: looseText,
      rank: numberOr(1),
      ranked: looseTick,
      default: looseText,
      quantity: numberOr(1),
      equipped: looseTick,
      /** If it is a number, an armor's present Armor, or the uses that any other item has left. */
      uses: looseText.catch(''),
      actions: looseList(z.object({ name: looseText, system: actionSchema.prefault({}) })),
      /** Older versions of the system kept attacks here, in another shape. */
      attacks: looseList(z.unknown()),
    })
    .prefault({}),
})
export type Item = z.infer<typeof itemSchema>

const score = z.object({ value: looseNumber, max: looseNumber, custom: looseTick }).prefault({})

export const actorSchema = z.object({
  _id: looseText,
  _stats: z
    .object({ modifiedTime: looseNumber, exportSource: z.object({ uuid: looseText }).nullish() })
    .optional()
    .catch(undefined),
  name: looseText,
  img: looseText,
  items: looseList(itemSchema),
  effects,
  flags: z.object({ exportSource: z.object({ world: looseText }).optional() }).nullish(),
  system: z.object({
    stats: z.record(z.string(), z.object({ value: looseNumber })).default({}),
    scores: z
      .object({ armor: score, defense: score, health: score, luck: score, move: score, willpower: score })
      .prefault({}),
    npc: looseTick,
    fast_turn: looseTick,
    wealth: z.object({ lifestyle: looseText, money: looseText }).prefault({}),
    experiences: z.object({ total: looseText }).prefault({}),
    notes: looseText,
    gmnotes: looseText,
  }),
})
export type Actor = z.infer<typeof actorSchema>

export const itemsOf = ({ items }: Actor, ...types: string[]) => items.filter(({ type }) => types.includes(type))

/** The number in a property such as "Pierce 2", or 0 without it. */
export function propertyValue(list: string[], name: string): number {
  const found = list.map((property) => property.split(/\s+/)).find(([word = '']) => sameWord(word, name))
  return Number.parseInt(found?.[1] ?? '') || 0
}

export const hasProperty = (list: string[], name: string) =>
  list.some((property) => sameWord(property.split(/\s+/)[0] ?? '', name))

/** Foundry calls Stunned "Stun". */
export const conditionNamed = (name: string) =>
  CONDITION_KINDS.find((kind) => sameWord(/^stun$/i.test(name) ? 'stunned' : name, kind))
