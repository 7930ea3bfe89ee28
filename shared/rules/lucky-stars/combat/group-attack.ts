import { sum } from '../../../engine/dice/table'
import type { GroupAttackRules } from '../../../engine/fight/group-attack'
import { outcomesOf } from '../../../engine/outcome'
import { parseOrRefuse } from '../../../engine/records/fields'
import { capitalised, toned } from '../../../engine/text/phrase'
import { standing, suffers, whyHelpless } from '../conditions/standing'
import type { Stars } from '../game'
import { ammoOf, whyNoReload } from './ammo'
import { attackCost } from './attack'
import { attacked } from './attack-outcomes'
import { attack, reload } from './damage-commands'
import { harmed, wounded, woundPhrase } from './damage-outcomes'
import { barrierAround } from './exchange'
import { shieldStruck } from './shields'
import { weaponAt, weaponsOf } from './weapons'

export const groupAttack: GroupAttackRules<Stars> = {
  weapons: weaponsOf,
  canAttack: (character) => whyHelpless(character) === null,

  canAfford(world, character, weapon) {
    if (ammoOf(character, weapon)?.die === 0 || barrierAround(character)) return false
    // A turn that has yet to start will bring its own AP.
    if (!world.encounter?.begun.includes(character.id)) return true
    return character.state.ap >= attackCost(world, character, weaponAt(character, weapon)).ap
  },

  attack: (world, input, terms) => void attack.run(world, parseOrRefuse(attack.input, { ...terms, ...input })),
  canReload: (character, weapon) => whyNoReload(character, weapon) === null,
  reload: (world, input) => void reload.run(world, input),

  downAs(character) {
    const state = standing(character)
    if (state === 'up') return null
    return state === 'unconscious' && suffers(character, 'dying') ? 'Dying' : capitalised(state)
  },

  isHit: (reports) => outcomesOf(attacked, reports).every(({ damage }) => damage !== null),

  harm(target, reports) {
    const hits = outcomesOf(harmed, reports).filter(({ who }) => who === target)
    const lost = sum(hits.map(({ vit }) => vit[0] - vit[1]))
    const [def, left] = [hits[0]?.def[0], hits.at(-1)?.def[1]]
    const struck = outcomesOf(shieldStruck, reports).filter(({ who }) => who === target)
    const [points, rest] = [struck[0]?.points[0], struck.at(-1)?.points[1]]
    return [
      ...(struck.length ? [toned('armor', rest ? `Shield ${points} → ${rest}` : 'the shield breaks')] : []),
      ...(lost ? [toned('wound', `${lost} VIT lost`)] : def === left ? [] : [toned('armor', `DEF ${def} → ${left}`)]),
      ...outcomesOf(wounded, reports).flatMap(({ who, wound }) =>
        who === target && wound ? [woundPhrase(wound)] : [],
      ),
    ]
  },
}
