import { z } from 'zod'
import { groupName, groupOf } from '../../../engine/fight/groups'
import { combatant, seat } from '../../../engine/fight/turns'
import { idField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { isDown } from '../conditions/standing'
import { starsCommand } from '../game'
import { alter } from '../sheet/alter'
import { rollInitiative } from './initiative'

/** For the whole group of `who`. They share the oldest copy's Initiative unless one is given, or each roll their own. */
export const groupInitiative = starsCommand('groupInitiative', {
  input: z.object({
    who: idField,
    shared: z.boolean(),
    initiative: whole('Initiative', -LIMITS.score, LIMITS.score).optional(),
  }),
  run(world, { who, shared, initiative }) {
    const { name } = combatant(world, who)
    const group = groupOf(world, who).toSorted((a, b) => a.id - b.id)
    const standing = group.filter((member) => !isDown(member))
    const { state } = standing[0] ?? refuse(`${name} is not one of a group that is still fighting.`)
    const ids = (shared ? group : standing).map(({ id }) => id)
    world.table.together(ids, (id) => {
      const own = world.character(id).state.ambusher
      if (shared) alter(world, id, { initiative: initiative ?? state.initiative, ambusher: state.ambusher })
      else alter(world, id, { initiative: rollInitiative(world, id, own) })
      seat(world, id)
    })
    return `${shared ? 'One Initiative' : 'An Initiative each'} for ${groupName(world, ids)}`
  },
})
