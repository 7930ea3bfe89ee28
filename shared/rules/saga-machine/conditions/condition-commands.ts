import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { livingAmong } from '../../../engine/death'
import { whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { changeAndCapAp } from '../combat/ap'
import { gainStress } from '../dice/tests'
import { sagaCommand } from '../game'
import { countOf } from '../sheet/scores'
import { CONDITION_KINDS, conditionSchema } from '../sheet/state'
import { knockedOut, woke } from './condition-outcomes'
import { CONDITION_RULES } from './condition-rules'
import { changeCondition } from './conditions'
import { dropsAtHealth } from '../bodies/vehicles'

export const addCondition = sagaCommand('addCondition', {
  input: conditionSchema.extend({ who: whoField, count: whole('A condition’s count', 1, LIMITS.score).default(1) }),
  run(world, { who, count, ...name }) {
    const bearers = livingAmong(world, who).filter((id) => name.kind !== 'dying' || !dropsAtHealth(world.character(id)))
    if (!bearers.length) refuse('A minion or a vehicle never gains Dying.')
    for (const id of bearers) changeCondition(world, id, name, count)
    return `${CONDITION_RULES[name.kind].name} on ${namesOf(world, bearers)}`
  },
})

export const addStress = sagaCommand('addStress', {
  input: z.object({ who: whoField }),
  run(world, { who }) {
    const bearers = livingAmong(world, who)
    for (const id of bearers) gainStress(world, id)
    return `Stress on ${namesOf(world, bearers)}`
  },
})

/** Those whom the GM knocks out stay so until the GM wakes them. */
export const setUnconscious = sagaCommand('setUnconscious', {
  input: z.object({ who: whoField, unconscious: z.boolean() }),
  run(world, { who, unconscious }) {
    const changing = livingAmong(world, who).filter(
      (id) => Boolean(world.character(id).state.unconscious) !== unconscious,
    )
    if (!changing.length) refuse(`Nobody there is ${unconscious ? 'awake' : 'unconscious'}.`)
    for (const id of changing) {
      changeAndCapAp(world, id, { unconscious: unconscious ? { until: null } : null })
      world.report(unconscious ? knockedOut : woke, { who: id })
    }
    return `${unconscious ? 'Knock out' : 'Wake'} ${namesOf(world, changing)}`
  },
})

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
