import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { sum } from '../../engine/dice/table'
import { attackTogether, groupAttackSchema, reloadTogether } from '../../engine/fight/group-attack'
import { groupName } from '../../engine/fight/groups'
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
