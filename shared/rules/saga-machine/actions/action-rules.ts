import { z } from 'zod'
import { known, type ActionRules } from '../../../engine/actions/rules'
import { parseOrRefuse } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { capitalised, counted } from '../../../engine/text/phrase'
import { sameText } from '../../../engine/text/typed-text'
import { payAp } from '../combat/ap'
import { sufferEffect, takeHit } from '../combat/damage'
import { isGrapple, letGo, namesGrapple, takeHold, whyNoHold } from '../combat/grapple'
import { effectGained } from '../conditions/condition-outcomes'
import { changeCondition } from '../conditions/conditions'
import { effectSchema, ENDINGS } from '../conditions/effects'
import { endEffects, injuriesAfter, isSecret } from '../conditions/lasting-harm'
import { whyNoAction } from '../conditions/recovery'
import { timeLeft, traitWords } from '../deck/card-words'
import type { Saga } from '../game'
import { heal, needsStaunching, staunch } from '../healing/healing'
import { DAMAGE_NAMES, DAMAGE_TYPES, STAT_NAMES, STATS } from '../names'
import { CONDITION_KINDS } from '../sheet/state'
import { readWeapons, weaponsAsTyped } from '../sheet/typed-weapons'
import { chanceOfCheck, checkAgainstEach } from './checks'
import { COMMON_ACTIONS, STARTER_ITEMS } from './common-actions'
import { HAZARDS } from './hazards'
import { effectOn } from '../bodies/card-titles'

const SPECIALS = [
  { id: 'staunch', name: 'ends Bleeding and Dying' },
  { id: 'hindrance', name: 'removes one Hindered' },
] as const

const givenEffect = effectSchema.extend({ until: z.enum(ENDINGS).default('removed') })

export const actions: ActionRules<Saga> = {
  vocabulary: {
    skills: true,
    defenses: [
      { id: 'defense', name: 'Defense' },
      { id: 'willpower', name: 'Willpower' },
    ],
    stats: STATS.map((id) => ({ id, name: STAT_NAMES[id] })),
    damageTypes: DAMAGE_TYPES.map((id) => ({ id, name: DAMAGE_NAMES[id] })),
    conditions: CONDITION_KINDS.map((id) => ({ id, name: capitalised(id) })),
    specials: SPECIALS,
  },
  common: COMMON_ACTIONS,
  hazards: HAZARDS,
  starterItems: STARTER_ITEMS,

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
  whyNotFor: whyNoHold,

  odds: chanceOfCheck,
  spendAp: payAp,
  checkArea: checkAgainstEach,

  check(world, who, check, other, what) {
    const [result] = checkAgainstEach(world, who, check, other === null ? [] : [other], what)
    return result ?? refuse('Nothing was rolled.')
  },

  damage(world, who, amount, step, { name, actor, effect, critical }) {
    const type = known(DAMAGE_TYPES, step.type, 'damage type')
    const lasting = world.character(who).state.effects.find(({ id }) => id === effect?.id)
    if (lasting) sufferEffect(world, who, lasting, type, amount)
    else
      takeHit(world, who, {
        amount,
        type,
        critical,
        bypass: step.skipsArmor || undefined,
        subject: name,
        attacker: actor,
      })
  },

  heal,

  condition(world, who, step, { actor }) {
    const { condition, subject, count = 1 } = step
    if (namesGrapple(step) && actor !== null && actor !== who) takeHold(world, actor, who)
    else changeCondition(world, who, { kind: known(CONDITION_KINDS, condition, 'condition'), subject }, count)
  },

  clear(world, who, step, { actor }) {
    const { condition, subject } = step
    if (namesGrapple(step) && actor && world.character(actor).state.holding?.includes(who))
      return letGo(world, actor, who)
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
    // Catching fire twice is one fire: an effect that runs on time renews its namesake, and keeps that one's rhythm.
    const old = effect.timing && state.effects.find(({ title, timing }) => timing && sameText(title, effect.title))
    const timing = effect.timing && { ...effect.timing, ...(old?.timing?.elapsed && { elapsed: old.timing.elapsed }) }
    const gained = { ...effectOn(sheet.body, effect), ...(timing && { timing }), id: old?.id ?? world.newId() }
    const effects = old ? state.effects.map((one) => (one === old ? gained : one)) : [...state.effects, gained]
    world.changeState(who, { effects, injuries: injuriesAfter(state.effects, { injuries: state.injuries, effects }) })
    world.report(effectGained, { who, title: effect.title, own: isSecret(effect) })
  },

  endEffect(world, who, id) {
    if (!world.character(who).state.effects.some((effect) => effect.id === id)) refuse('That effect has ended already.')
    endEffects(world, who, (effect) => effect.id === id)
  },

  special(world, who, { special }) {
    const { conditions } = world.character(who).state
    switch (
      known(
        SPECIALS.map(({ id }) => id),
        special,
        'step',
      )
    ) {
      case 'staunch':
        return needsStaunching(world.character(who)) ? staunch(world, null, who) : undefined
      case 'hindrance': {
        // A grapple is escaped, and not removed.
        const held = conditions.find((one) => one.kind === 'hindered' && !isGrapple(one))
        return changeCondition(
          world,
          who,
          held ?? refuse(`${world.character(who).name} has no hindrance to remove.`),
          -1,
        )
      }
    }
  },
}
