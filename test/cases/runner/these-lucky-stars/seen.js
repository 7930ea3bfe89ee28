import { outcomesOf } from '@shared/engine/outcome'
import { conditionsOf } from '@shared/rules/lucky-stars/conditions/afflictions'
import { rolled } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import { maxDef, maxVit, speed } from '@shared/rules/lucky-stars/sheet/scores'
import { suffers } from '@shared/rules/lucky-stars/conditions/standing'
import { stressTotal } from '@shared/rules/lucky-stars/conditions/stress'
import { severityOf } from '@shared/rules/lucky-stars/wounds/wound-types'

export function seenOf(character) {
  const { def, vit, ap, kit, luck, bloodDie, dead, wounds } = character.state
  return {
    def,
    maxDef: maxDef(character),
    vit,
    maxVit: maxVit(character),
    stress: stressTotal(character),
    ap,
    speed: speed(character),
    kit,
    luck,
    bloodDie: suffers(character, 'bleeding') ? bloodDie : 0,
    state: dead ? 'dead' : 'alive',
    conditions: conditionsOf(character),
    wounds: wounds.map((wound) => `${severityOf(wound)} ${wound.type}${wound.dressed ? ' dressed' : ''}`),
  }
}

export function resultOf(lines) {
  const roll = outcomesOf(rolled, lines).find(({ purpose }) => purpose === 'test' || purpose === 'medicine')
  return roll && { total: roll.total, outcome: roll.success ? 'success' : 'failure' }
}
