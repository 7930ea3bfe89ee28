import { known, type ActionRules } from '../../../engine/actions/rules'
import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { capitalised, counted, signed } from '../../../engine/text/phrase'
import { spend } from '../combat/ap'
import { takeHit } from '../combat/damage'
import { conditionEnded, conditionGained } from '../conditions/condition-outcomes'
import { conditionName } from '../conditions/condition-rules'
import { endCondition, gainCondition, reportWaking } from '../conditions/conditions'
import { standing } from '../conditions/standing'
import { contest } from '../dice/contest'
import { chanceToPass, chanceToWin } from '../dice/odds'
import { checkOf, poolFor } from '../dice/pool'
import { rollCheck } from '../dice/rolls'
import type { Stars } from '../game'
import { vitRegained } from '../healing/recovery-outcomes'
import { ATTRIBUTES, DAMAGE_TYPES, GIVEN_CONDITIONS, traitName, TRAITS } from '../names'
import { alter } from '../sheet/reconcile'
import { maxVit } from '../sheet/scores'
import { effectSchema } from '../sheet/state'
import { readWeapons, weaponsAsTyped } from '../sheet/typed-weapons'

const traitOf = ({ stat }: { stat: string }) => known(TRAITS, stat, 'attribute')

export const actions: ActionRules<Stars> = {
  vocabulary: {
    stats: TRAITS.map((id) => ({ id, name: traitName(id) })),
    damageTypes: DAMAGE_TYPES.map((id) => ({ id, name: capitalised(id) })),
    conditions: GIVEN_CONDITIONS.map((id) => ({ id, name: conditionName(id) })),
    specials: [],
  },
  common: [],
  hazards: [],
  starterItems: [],

  effect: effectSchema,
  modifierWords({ note, attributes, rolls, ap, def, speed, exposes, timer }) {
    const numbers = {
      ...Object.fromEntries(ATTRIBUTES.map((name) => [name.toUpperCase(), attributes[name]])),
      'on rolls': rolls,
      AP: ap,
      'max DEF': def,
      Speed: speed,
    }
    const changes = Object.entries(numbers).flatMap(([name, value]) => (value ? `${signed(value)} ${name}` : []))
    const lasts = timer ? `lasts ${counted(timer.rounds, 'round')}` : ''
    return [note, changes.join(', '), exposes ? 'Δ attackers are offered an advantage' : '', lasts].filter(Boolean)
  },
  readWeapons,
  weaponsAsTyped,

  whyUnable: (character) => (standing(character) === 'up' ? null : `${character.name} is ${standing(character)}.`),

  odds(world, who, check, other) {
    const { against } = check
    const own = checkOf(world.character(who), traitOf(check), typeof against === 'number' ? against : undefined)
    if (typeof against !== 'object') return chanceToPass(own)
    return chanceToWin(poolFor(own), poolFor(checkOf(world.character(other ?? who), traitOf(against))))
  },

  spendAp: spend,

  check(world, who, check, other, title) {
    const { against } = check
    if (typeof against === 'number') {
      const { success, total } = rollCheck(world, who, 'test', checkOf(world.character(who), traitOf(check), against), {
        title,
      })
      return { success, margin: Math.abs(total - against) }
    }
    if (typeof against === 'string') refuse(`${title} can be rolled against a number, or as a contest.`)
    const opponent = other ?? refuse(`${title} needs someone to be rolled against.`)
    const winner = contest(world, { who, trait: traitOf(check) }, { who: opponent, trait: traitOf(against) })
    return { success: winner === who, margin: 0 }
  },

  damage(world, who, amount, step, { actor }) {
    const type = known(DAMAGE_TYPES, step.type, 'damage type')
    takeHit(world, who, { amount, type, blow: 'blunt', extreme: false, nonLethal: false, attacker: actor })
  },

  heal(world, who, amount) {
    const before = world.character(who)
    const after = alter(world, who, { vit: Math.min(maxVit(before), before.state.vit + amount) })
    world.report(vitRegained, { who, vit: after.state.vit, maxVit: maxVit(after) })
    reportWaking(world, before, after)
  },

  condition: (world, who, { condition, subject }) =>
    gainCondition(world, who, known(GIVEN_CONDITIONS, condition, 'condition'), { part: subject }),

  clear: (world, who, { condition }) => endCondition(world, who, known(GIVEN_CONDITIONS, condition, 'condition')),

  giveEffect(world, who, given, rounds) {
    const effect = parseOrRefuse(effectSchema, { ...given, ...(rounds && { timer: { rounds } }) })
    alter(world, who, { effects: [...world.character(who).state.effects, { ...effect, id: world.newId() }] })
    world.report(conditionGained, { who, name: effect.title, kind: null, rounds: effect.timer?.rounds ?? null })
  },

  endEffect(world, who, id) {
    const { effects } = world.character(who).state
    const { title } = effects.find((effect) => effect.id === id) ?? refuse('That effect has ended already.')
    alter(world, who, { effects: effects.filter((effect) => effect.id !== id) })
    world.report(conditionEnded, { who, name: title, kind: null })
  },

  special: (_world, _who, { special }) => refuse(`This game has no step called “${special}”.`),
}
