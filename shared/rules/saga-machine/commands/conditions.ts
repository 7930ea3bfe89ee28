import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { whoField, whole } from '../../../engine/fields'
import { LIMITS } from '../../../engine/limits'
import { refuse } from '../../../engine/refusal'
import { CONDITION_WORDS } from '../condition-words'
import { changeCondition } from '../conditions'
import { effectSchema } from '../effects'
import { sagaCommand } from '../game'
import { effectGained } from '../outcomes/conditions'
import { livingAmong } from '../presence'
import { conditionSchema } from '../state'

export const addCondition = sagaCommand('addCondition', {
  input: conditionSchema.extend({ who: whoField, count: whole('A condition’s count', 1, LIMITS.score).default(1) }),
  run(world, { who, count, ...name }) {
    const bearers = livingAmong(world, who).filter((id) => name.kind !== 'dying' || !world.character(id).minion)
    if (!bearers.length) refuse('A minion never gains Dying.')
    for (const id of bearers) changeCondition(world, id, name, count)
    return `${CONDITION_WORDS[name.kind].name} on ${namesOf(world, bearers)}`
  },
})

/** A condition of the GM's own. */
export const addEffect = sagaCommand('addEffect', {
  input: z.object({ who: whoField, effect: effectSchema }),
  run(world, { who, effect }) {
    const bearers = livingAmong(world, who)
    for (const id of bearers) {
      world.changeState(id, {
        effects: [...world.character(id).state.effects, { ...effect, id: world.newId(), counting: false }],
      })
      world.report(effectGained, { who: id, title: effect.title })
    }
    return `${effect.title} on ${namesOf(world, bearers)}`
  },
})
