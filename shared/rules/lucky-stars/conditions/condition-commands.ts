import { z } from 'zod'
import { namesOf } from '../../../engine/characters'
import { text, whoField, whole } from '../../../engine/records/fields'
import { LIMITS } from '../../../engine/records/limits'
import { refuse } from '../../../engine/refusal'
import { living } from '../combat/presence'
import { starsCommand } from '../game'
import { GIVEN_CONDITIONS } from '../names'
import { roundsField } from '../sheet/state'
import { conditionName } from './condition-rules'
import { endCondition, gainCondition, gainStress } from './conditions'
import { suffers } from './standing'
import { ableToBe } from '../bodies/machines'

const kind = z.enum(GIVEN_CONDITIONS, {
  error: ({ input }) =>
    input === 'stressed' ? 'Stressed follows from Stress. Change that instead.' : 'There is no such condition.',
})

export const addCondition = starsCommand('addCondition', {
  input: z.object({
    who: whoField,
    kind,
    /** Left out, it lasts as long as is usual. Null is until something ends it. */
    rounds: roundsField.nullable().optional(),
    part: text('A part').trim().default(''),
  }),
  run(world, { who, kind, ...gain }) {
    const bearers = ableToBe(world, living(world, who), kind).filter(
      (id) => kind !== 'dying' || !world.character(id).minion,
    )
    if (!bearers.length) refuse('A minion is never Dying.')
    world.table.together(bearers, (id) => gainCondition(world, id, kind, gain))
    return `${conditionName(kind)} on ${namesOf(world, bearers)}`
  },
})

export const removeCondition = starsCommand('removeCondition', {
  input: z.object({ who: whoField, kind }),
  run(world, { who, kind }) {
    const bearers = living(world, who).filter((id) => suffers(world.character(id), kind))
    if (!bearers.length) refuse(`${namesOf(world, who)} ${who.length > 1 ? 'are' : 'is'} not ${conditionName(kind)}.`)
    for (const id of bearers) {
      const { name, state } = world.character(id)
      if (kind === 'unconscious' && !state.vit) refuse(`${name} cannot wake at 0 VIT.`)
      endCondition(world, id, kind)
    }
    return `End ${conditionName(kind)} for ${namesOf(world, bearers)}`
  },
})

export const addStress = starsCommand('addStress', {
  input: z.object({ who: whoField, amount: whole('Stress', 1, LIMITS.score).default(1) }),
  run(world, { who, amount }) {
    for (const id of ableToBe(world, living(world, who), 'stressed')) gainStress(world, id, '', amount)
    return `${amount} Stress on ${namesOf(world, who)}`
  },
})
