import { z } from 'zod'
import { idField, text } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { payAp } from '../combat/ap'
import { sagaCommand } from '../game'
import { CONDITION_KINDS } from '../sheet/state'
import { changeCondition } from './conditions'
import { focusable, whyNoAction, whyNoStanding } from './recovery'

export const focus = sagaCommand('focus', {
  input: z.object({ who: idField, kind: z.enum(CONDITION_KINDS).optional(), subject: text('A subject').optional() }),
  run(world, { who, ...wanted }) {
    const character = world.character(who)
    const unable = whyNoAction(character)
    if (unable) refuse(unable)
    const { kind, subject } =
      focusable(character).find(
        (held) => held.kind === (wanted.kind ?? held.kind) && held.subject === (wanted.subject ?? held.subject),
      ) ?? refuse(`${character.name} has nothing ${wanted.kind ? 'like that ' : ''}for a Focus to clear.`)
    payAp(world, who, world.campaign.settings.actionAp)
    changeCondition(world, who, { kind, subject }, -1)
    return `${character.name}’s Focus`
  },
})

export const stand = sagaCommand('stand', {
  input: z.object({ who: idField }),
  run(world, { who }) {
    const character = world.character(who)
    const unable = whyNoStanding(character)
    if (unable) refuse(unable)
    payAp(world, who, world.campaign.settings.actionAp)
    changeCondition(world, who, { kind: 'prone' }, -1)
    return `${character.name} stands`
  },
})
