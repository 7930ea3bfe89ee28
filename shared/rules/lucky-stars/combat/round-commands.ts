import { z } from 'zod'
import { combatant } from '../../../engine/fight/turns'
import { idField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { apSpent } from '../conditions/condition-outcomes'
import { standing } from '../conditions/standing'
import { starsCommand } from '../game'
import { spend } from './ap'

export const spendAp = starsCommand('spendAp', {
  input: z.object({ who: idField, ap: whole('AP', 1, LIMITS.score) }),
  run(world, { who, ap }) {
    const { name } = combatant(world, who)
    const state = standing(world.character(who))
    if (state !== 'up') refuse(`${name} is ${state}, and has no AP.`)
    world.report(apSpent, { who, ap })
    spend(world, who, ap)
    return `${name} spends ${ap} AP`
  },
})
