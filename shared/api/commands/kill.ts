import { z } from 'zod'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { livingAmong } from '../../engine/death'
import { whoField } from '../../engine/records/fields'

/** The GM declares characters dead. */
export const kill = command('kill', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    const victims = livingAmong(world, who)
    for (const id of victims) world.rules.die(world, id)
    return `Kill ${namesOf(world, victims)}`
  },
})
