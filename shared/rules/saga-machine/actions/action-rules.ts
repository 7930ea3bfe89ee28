import { z } from 'zod'
import { known, type ActionRules } from '../../../engine/actions/rules'
import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { capitalised, counted } from '../../../engine/text/phrase'
import { payAp } from '../combat/ap'
import { takeHit } from '../combat/damage'
import { meetDefense } from '../combat/defense'
import { effectEnded, effectGained } from '../conditions/condition-outcomes'
import { changeCondition } from '../conditions/conditions'
import { effectSchema, ENDINGS, isLeftByWound } from '../conditions/effects'
import { whyNoAction } from '../conditions/recovery'
import { timeLeft, traitWords } from '../deck/card-words'
import { oddsAgainst, passing } from '../dice/odds'
import { poolFor } from '../dice/pool'
import { defenseTns, totalsOf } from '../dice/test-odds'
import { isSuccess, rollTest } from '../dice/tests'
import type { Saga } from '../game'
import { injuryEased } from '../healing/healing-outcomes'
import { DAMAGE_NAMES, DAMAGE_TYPES, STAT_NAMES, STATS } from '../names'
import { CONDITION_KINDS } from '../sheet/state'
import { readWeapons, weaponsAsTyped } from '../sheet/typed-weapons'
import { effectOn } from '../bodies/card-titles'

const aptitude = ({ stat, skill }: { stat: string; skill?: string }) => ({ stat: known(STATS, stat, 'stat'), skill })

const givenEffect = effectSchema.extend({ until: z.enum(ENDINGS).default('removed') })

export const actions: ActionRules<Saga> = {
  vocabulary: {
    stats: STATS.map((id) => ({ id, name: STAT_NAMES[id] })),
    damageTypes: DAMAGE_TYPES.map((id) => ({ id, name: DAMAGE_NAMES[id] })),
    conditions: CONDITION_KINDS.map((id) => ({ id, name: capitalised(id) })),
    specials: [],
  },
  common: [],
  hazards: [],
  starterItems: [],

  effect: givenEffect,
  modifierWords: (effect) =>
    [
      ...effect.traits.map((trait) => traitWords(trait)),
      effect.note,
      effect.until === 'turn' ? `lasts ${counted(effect.turns, 'turn')}` : timeLeft(effect),
    ].filter(Boolean),
  readWeapons,
  weaponsAsTyped,

  whyUnable: whyNoAction,

  odds(world, who, { against, ...own }, other) {
    const poolOf = (id: number, rolled: typeof own) => poolFor(world.character(id), { ...aptitude(rolled), tn: 0 })
    const tns =
      typeof against === 'number'
        ? [{ tn: against, chance: 1 }]
        : typeof against === 'string'
          ? defenseTns(world.character(other ?? who), against)
          : totalsOf(poolOf(other ?? who, against))
    return passing(oddsAgainst(poolOf(who, own), tns))
  },

  spendAp: payAp,

  check(world, who, check, other, what) {
    const { against } = check
    const key = world.table.key(who, 'test')
    const opponent = () => other ?? refuse(`${what} needs someone to be rolled against.`)
    const met = typeof against === 'string' ? meetDefense(world, key, who, opponent(), against) : undefined
    const opposed =
      typeof against === 'object'
        ? rollTest(world, opponent(), 'test', { ...aptitude(against), tn: 0, setsTn: true })
        : null
    const tn = typeof against === 'number' ? against : (met?.tn ?? opposed?.total ?? 0)
    const result = rollTest(
      world,
      who,
      'test',
      { ...aptitude(check), tn },
      { key, other: other ?? undefined, what, met },
    )
    return { success: isSuccess(result), margin: result.margin }
  },

  damage(world, who, amount, { type, skipsArmor }, { name, actor }) {
    const bypass = skipsArmor || undefined
    takeHit(world, who, {
      amount,
      type: known(DAMAGE_TYPES, type, 'damage type'),
      bypass,
      subject: name,
      attacker: actor,
    })
  },

  /** The newest injuries first. */
  heal(world, who, amount) {
    let left = amount
    for (const { id, kind, subject, value, ongoing } of world.character(who).state.injuries.toReversed()) {
      const to = ongoing ? value : Math.max(0, value - left)
      if (to === value) continue
      left -= value - to
      const eased = world.character(who).state.injuries.map((one) => (one.id === id ? { ...one, value: to } : one))
      world.changeState(who, { injuries: eased.filter((one) => one.value > 0) })
      world.report(injuryEased, { who, kind, subject, from: value, to })
    }
  },

  condition: (world, who, { condition, subject, count = 1 }) =>
    changeCondition(world, who, { kind: known(CONDITION_KINDS, condition, 'condition'), subject }, count),

  clear(world, who, { condition, subject }) {
    for (const held of world.character(who).state.conditions) {
      if (held.kind === condition && held.subject === (subject ?? held.subject))
        changeCondition(world, who, held, -held.count)
    }
  },

  giveEffect(world, who, given, rounds) {
    const effect = parseOrRefuse(givenEffect, {
      ...given,
      counting: false,
      ...(rounds && { until: 'turn', turns: rounds }),
    })
    const { sheet, state } = world.character(who)
    world.changeState(who, { effects: [...state.effects, { ...effectOn(sheet.body, effect), id: world.newId() }] })
    world.report(effectGained, { who, title: effect.title, own: !isLeftByWound(effect) })
  },

  endEffect(world, who, id) {
    const { effects } = world.character(who).state
    const { title } = effects.find((effect) => effect.id === id) ?? refuse('That effect has ended already.')
    world.changeState(who, { effects: effects.filter((effect) => effect.id !== id) })
    world.report(effectEnded, { who, title, own: true })
  },

  special: (_world, _who, { special }) => refuse(`This game has no step called “${special}”.`),
}
