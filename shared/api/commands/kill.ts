import { z } from 'zod'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { whoField } from '../../engine/records/fields'
import { refuse } from '../../engine/refusal'

/** The GM declares characters dead. */
export const kill = command('kill', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    const victims = who.filter((id) => !world.rules.isDead(world.character(id)))
    if (!victims.length) refuse(`${namesOf(world, who)} ${who.length > 1 ? 'are' : 'is'} dead.`)
    for (const id of victims) world.rules.die(world, id)
    return `Kill ${namesOf(world, victims)}`
  },
})
