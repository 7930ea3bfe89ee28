import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { outcomesOf } from '../../../engine/outcome'
import { idField, whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { checkNotPaused } from '../../../engine/treatment'
import { defReset } from '../conditions/condition-outcomes'
import { rollOverrideSchema } from '../dice/rolls'
import { starsCommand } from '../game'
import { BLOWS, DAMAGE_TYPES } from '../names'
import { resetDef as resetOne } from '../sheet/alter'
import { maxDef } from '../sheet/scores'
import { BY_THE_GM, usualBlow } from '../wounds/likely-wounds'
import { woundChoiceSchema, woundName } from '../wounds/wound-types'
import { addWound as addOne, dealWound } from '../wounds/wounds'
import { reload as reloadOne } from './ammo'
import { attack as attackOne } from './attack'
import { takeHit } from './damage'
import { wounded } from './damage-outcomes'
import { openingSchema } from './exchange'
import { living } from './presence'
import { weaponAt } from './weapons'

const amount = whole('Damage', 0, LIMITS.damage)

export const damage = starsCommand('damage', {
  input: z.object({
    who: whoField,
    amount,
    /** In a blast, the targets who take some other amount. */
    shares: z.record(z.string(), amount).default({}),
    type: z.enum(DAMAGE_TYPES).default('physical'),
    blow: z.enum(BLOWS).optional(),
    extreme: z.boolean().default(false),
    nonLethal: z.boolean().default(false),
    attacker: idField.nullable().default(null),
  }),
  run(world, { who, shares, ...hit }) {
    const blow = hit.blow ?? usualBlow(hit.nonLethal)
    world.table.together(living(world, who), (id) =>
      takeHit(world, id, { ...hit, blow, amount: shares[id] ?? hit.amount }),
    )
    return `${hit.amount} ${hit.type} on ${namesOf(world, who)}`
  },
})

export const attack = starsCommand('attack', {
  input: z.object({
    attacker: idField,
    /** Its place in `weaponsOf(attacker)`. */
    weapon: z.number().int(),
    who: whoField,
    /** Left out, these are as the weapon is. */
    nonLethal: z.boolean().optional(),
    extreme: z.boolean().optional(),
    opening: openingSchema.optional(),
    total: whole('An attack’s total', -LIMITS.score, LIMITS.score).optional(),
    override: rollOverrideSchema.optional(),
  }),
  run(world, input) {
    attackOne(world, input)
    return `${world.character(input.attacker).name}’s attack on ${namesOf(world, input.who)}`
  },
})

export const reload = starsCommand('reload', {
  /** `weapon` is its place in `weaponsOf(who)`. */
  input: z.object({ who: idField, weapon: z.number().int() }),
  run(world, { who, weapon }) {
    checkNotPaused(world, who)
    reloadOne(world, who, weapon)
    const character = world.character(who)
    return `Reload ${character.name}’s ${weaponAt(character, weapon).name}`
  },
})

export const addWound = starsCommand('addWound', {
  /** Without a `wound`, the cards are dealt for the GM to pick from. */
  input: z.object({ who: whoField, wound: woundChoiceSchema.optional() }),
  run(world, { who, wound }) {
    const bearers = living(world, who).filter((id) => !world.character(id).minion)
    if (!bearers.length) refuse('A minion takes no wounds.')
    world.table.together(bearers, (id) => (wound ? addOne(world, id, wound) : dealWound(world, id, BY_THE_GM)))
    const [first] = outcomesOf(wounded, world.reports)
    const alike = wound || bearers.length === 1
    return `${alike && first?.wound ? woundName(first.wound) : 'Harm'} on ${namesOf(world, bearers)}`
  },
})

export const resetDef = starsCommand('resetDef', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    const worn = living(world, who).filter((id) => world.character(id).state.def < maxDef(world.character(id)))
    if (!worn.length) refuse(`${namesOf(world, who)} ${who.length > 1 ? 'are' : 'is'} at full DEF.`)
    for (const id of worn) world.report(defReset, { who: id, def: resetOne(world, id).state.def })
    return `Reset ${namesOf(world, worn)}’s DEF`
  },
})
