import { z } from 'zod'
import { actionSchema } from '../../engine/actions/schema'
import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { sum } from '../../engine/dice/table'
import { actTogether, attackTogether, groupAttackSchema, reloadTogether } from '../../engine/fight/group-attack'
import { groupName } from '../../engine/fight/groups'
import { whoField } from '../../engine/records/fields'
import { refuse } from '../../engine/refusal'
import { counted } from '../../engine/text/phrase'

export const groupAttack = command('groupAttack', {
  input: groupAttackSchema,
  run(world, attack) {
    const { attackers, who } = attack
    const made = sum(attackTogether(world, attack).map(({ attacks }) => attacks))
    const whose = attackers.length > 1 ? counted(made, 'attack') : `${namesOf(world, attackers)}’s attack`
    return `${whose} on ${namesOf(world, who)}`
  },
})

export const groupReload = command('groupReload', {
  input: groupAttackSchema.pick({ who: true, weapon: true }),
  run(world, { who, weapon }) {
    const reloaded = reloadTogether(world, who, weapon)
    if (!reloaded.length) refuse(`None of them can reload ${weapon}.`)
    return `Reload ${weapon} for ${groupName(world, reloaded)}`
  },
})

export const groupAction = command('groupAction', {
  input: z.object({ who: whoField, action: actionSchema }),
  run(world, { who, action }) {
    const acted = actTogether(world, who, action)
    if (!acted.length) refuse(`${action.name} is of no use to any of them who can act.`)
    return `${namesOf(world, acted)}: ${action.name}`
  },
})
