import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { combatant, markTurnUsed, running } from '../../../engine/fight/turns'
import { idField, whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { sagaCommand } from '../game'
import { PACES, payAp } from './ap'
import { changePace } from './rounds'

export const setPace = sagaCommand('setPace', {
  input: z.object({ who: z.union([idField.transform((id) => [id]), whoField]), pace: z.enum(PACES) }),
  run(world, { who, pace }) {
    for (const id of who) changePace(world, id, pace)
    return `${namesOf(world, who)} ${who.length > 1 ? 'go' : 'goes'} ${pace}`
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
