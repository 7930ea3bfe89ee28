import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { whoField } from '../../../engine/fields'
import { refuse } from '../../../engine/refusal'
import { CONDITION_RULES } from '../condition-rules'
import { changeCondition } from '../conditions'
import { sagaCommand } from '../game'
import { livingAmong } from '../presence'
import { countOf } from '../scores'
import { CONDITION_KINDS } from '../state'

/** Ends all that they have of a condition, whatever its count, type or subject. */
export const removeCondition = sagaCommand('removeCondition', {
  input: z.object({ who: whoField, kind: z.enum(CONDITION_KINDS) }),
  run(world, { who, kind }) {
    const { name } = CONDITION_RULES[kind]
    const bearers = livingAmong(world, who).filter((id) => countOf(world.character(id), kind))
    if (!bearers.length) refuse(`${namesOf(world, who)} ${who.length > 1 ? 'have' : 'has'} no ${name} to end.`)
    for (const id of bearers) {
      const held = world.character(id).state.conditions.filter((condition) => condition.kind === kind)
      for (const { count, subject, type } of held) changeCondition(world, id, { kind, subject, type }, -count)
    }
    return `End ${name} for ${namesOf(world, bearers)}`
  },
})
