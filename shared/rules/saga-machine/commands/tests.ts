import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { text, whoField } from '../../../engine/fields'
import { refuse } from '../../../engine/refusal'
import { sagaCommand } from '../game'
import { notationOf, readNotation } from '../notation'
import { isDown, standing } from '../scores'
import { rollTest, testRulingSchema } from '../tests'

export const test = sagaCommand('test', {
  input: z.object({ who: whoField, test: text('A test'), ruling: testRulingSchema.optional() }),
  run(world, { who, test: typed, ruling }) {
    const spec = readNotation(typed)
    const label = `${notationOf(spec)} for ${namesOf(world, who)}`
    world.table.together(who, (id) => {
      const character = world.character(id)
      if (isDown(character)) refuse(`${character.name} is ${standing(character)}, and rolls nothing.`)
      rollTest(world, id, 'test', spec, { ruling })
    })
    return label
  },
})
