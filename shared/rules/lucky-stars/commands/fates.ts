import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { whoField } from '../../../engine/fields'
import { die } from '../conditions'
import { starsCommand } from '../game'
import { living } from '../living'

/** Death on the GM's word. */
export const kill = starsCommand('kill', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    const victims = living(world, who)
    for (const id of victims) die(world, id)
    return `Kill ${namesOf(world, victims)}`
  },
})
