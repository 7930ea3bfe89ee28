import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { idField, whoField, whole } from '../../../engine/fields'
import { LIMITS } from '../../../engine/limits'
import { refuse } from '../../../engine/refusal'
import { attack as attackOne } from '../attack'
import { sagaCommand } from '../game'
import { standing } from '../scores'
import { testRulingSchema } from '../tests'

export const attack = sagaCommand('attack', {
  input: z.object({
    attacker: idField,
    /** Its place on her sheet. */
    weapon: z.number().int(),
    who: whoField,
    pointBlank: z.boolean().default(false),
    total: whole('An attack’s total', 0, LIMITS.score).optional(),
    ruling: testRulingSchema.optional(),
  }),
  run(world, { attacker, weapon: place, who, ...rest }) {
    const character = world.character(attacker)
    const weapon = character.sheet.weapons[place] ?? refuse(`${character.name} has no such weapon.`)
    if (standing(character) !== 'up') refuse(`${character.name} is ${standing(character)}, and cannot attack.`)
    const label = `${character.name}’s attack on ${namesOf(world, who)}`
    world.table.together(who, (target) => attackOne(world, { who: attacker, weapon, target, ...rest }))
    return label
  },
})
