import { namesOf } from '../../engine/characters'
import { command } from '../../engine/command'
import { sum } from '../../engine/dice/table'
import { attackTogether, groupAttackSchema } from '../../engine/fight/group-attack'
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
