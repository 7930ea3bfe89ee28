import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { livingAmong } from '../../../engine/death'
import { idField, whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { checkNotPaused } from '../../../engine/treatment'
import { testOverrideSchema } from '../dice/tests'
import { sagaCommand } from '../game'
import { standing, weaponAt } from '../sheet/scores'
import * as ammunition from './ammunition'
import { attackAll } from './attack'
import { reactionSchema, takeReaction } from './defense'
import { REACTION_NAMES } from './round-outcomes'

export const attack = sagaCommand('attack', {
  input: z.object({
    attacker: idField,
    /** Its place on the attacker's sheet. */
    weapon: z.number().int(),
    who: whoField,
    pointBlank: z.boolean().default(false),
    /** One shot from a weapon with Auto. */
    single: z.boolean().default(false),
    total: whole('An attack’s total', 0, LIMITS.score).optional(),
    /** What a called total would not tell. */
    ticks: z.array(z.enum(['doubleOnes', 'mentalBreak'])).default([]),
    override: testOverrideSchema.optional(),
  }),
  run(world, { attacker, weapon: place, who, pointBlank, single, total, ticks, override }) {
    const character = world.character(attacker)
    const weapon = weaponAt(character, place)
    if (standing(character) !== 'up') refuse(`${character.name} is ${standing(character)}, and cannot attack.`)
    const targets = livingAmong(world, who)
    const called = total === undefined ? undefined : { total, ticks }
    attackAll(world, { who: attacker, weapon, pointBlank, single, called, override }, targets)
    return `${character.name}’s attack on ${namesOf(world, targets)}`
  },
})

export const reload = sagaCommand('reload', {
  input: z.object({ who: idField, weapon: z.number().int() }),
  run(world, { who, weapon: place }) {
    const character = world.character(who)
    const weapon = weaponAt(character, place)
    checkNotPaused(world, who)
    ammunition.reload(world, who, weapon)
    return `Reload ${character.name}’s ${weapon.name}`
  },
})

/** A reaction ahead of what it answers. One that comes late amends the attack. */
export const react = sagaCommand('react', {
  input: z.object({ who: idField, reaction: reactionSchema }),
  run(world, { who, reaction }) {
    const { name, state } = world.character(who)
    const defenseRoll =
      state.defenseRoll ?? refuse(`${name} has no TN to raise outside a fight. React once the attack is made.`)
    takeReaction(world, world.table.key(who, 'reaction'), who, reaction, defenseRoll)
    return `${name}’s ${REACTION_NAMES[reaction]}`
  },
})
