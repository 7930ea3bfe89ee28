import { z } from 'zod'
import { combatant, markTurnUsed, running } from '../../../engine/fight/turns'
import { idField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { sagaCommand } from '../game'
import { payAp } from './ap'
import { changePace } from './rounds'

export const setPace = sagaCommand('setPace', {
  input: z.object({ who: idField, pace: z.enum(['fast', 'slow']) }),
  run(world, { who, pace }) {
    changePace(world, who, pace)
    return `${world.character(who).name} goes ${pace}`
  },
})

export const spendAp = sagaCommand('spendAp', {
  input: z.object({ who: idField, ap: whole('AP', 1, LIMITS.score) }),
  run(world, { who, ap }) {
    const { name } = combatant(world, who)
    payAp(world, who, ap)
    if (running(world).turn === who) markTurnUsed(world, who)
    return `${name} spends ${ap} AP`
  },
})
