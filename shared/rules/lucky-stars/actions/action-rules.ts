import { known, type ActionRules, type Cause } from '../../../engine/actions/rules'
import type { Check, Step } from '../../../engine/actions/schema'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { capitalised, counted, listed, signed } from '../../../engine/text/phrase'
import { spend } from '../combat/ap'
import { rollToHit } from '../combat/attack'
import { attacked } from '../combat/attack-outcomes'
import { loseVit, takeHit } from '../combat/damage'
import { barrierAround, exchangeOf, hasCover, PARTIAL_COVER, whyOutOfReach } from '../combat/exchange'
import { unaffected } from '../conditions/condition-outcomes'
import { conditionName } from '../conditions/condition-rules'
import { endCondition, gainCondition, reportWaking } from '../conditions/conditions'
import { isDown, suffers, whyHelpless } from '../conditions/standing'
import { contest } from '../dice/contest'
import { chanceToLead, chanceToPass, chanceToWin } from '../dice/odds'
import { checkAgainst, checkOf, poolFor, traitOf } from '../dice/pool'
import { rollCheck } from '../dice/rolls'
import type { Stars, StarsCharacter, StarsWorld } from '../game'
import { mendAttribute } from '../healing/recovery'
import { vitRegained } from '../healing/recovery-outcomes'
import { ATTRIBUTES, DAMAGE_TYPES, GIVEN_CONDITIONS, traitName, TRAITS } from '../names'
import { alter, alterEffect } from '../sheet/alter'
import { maxVit } from '../sheet/scores'
import { weaponSchema } from '../sheet/sheet'
import { effectSchema, type Effect } from '../sheet/state'
import { readWeapons, weaponsAsTyped } from '../sheet/typed-weapons'
import { likelyFrom } from '../wounds/likely-wounds'
import { COMMON_ACTIONS } from './common-actions'
import { endEffect, giveEffect, sourceOf } from './effects'
import { HAZARDS } from './hazards'
import { specialCalled, SPECIALS } from './specials'
import { STARTER_ITEMS } from './starter-items'

/** A roll to hit that deals no damage, as a trip's does. */
const bareHit = (check: Check, name: string) =>
  weaponSchema.parse({ name, attribute: known(ATTRIBUTES, check.stat, 'attribute'), properties: ['melee'] })

/** The game has no Willpower score, so that is a contest with WILL. */
const rival = (against: Exclude<Check['against'], number | 'defense'>) =>
  against === 'willpower' ? 'will' : traitOf(against)

/** A check with nobody on its other side may be called for by one of the roller's own effects. */
const effectBehind = (roller: StarsCharacter, other: Id | null, name?: string) =>
  other === null ? roller.state.effects.find(({ title }) => title === name) : undefined

const UNTIL = { turn: 'lapses at the next turn', fight: '', trauma: 'ends on any loss of VIT' }

function modifierWords(effect: Effect): string[] {
  const { note, attributes, rolls, ap, def, speed, exposes, timer, cover, shield, conditions, exposure, until } = effect
  const numbers = {
    ...Object.fromEntries(ATTRIBUTES.map((name) => [name.toUpperCase(), attributes[name]])),
    'on rolls': rolls,
    AP: ap,
    'max DEF': def,
    Speed: speed,
  }
  const lines = [
    note,
    Object.entries(numbers)
      .flatMap(([name, value]) => (value ? `${signed(value)} ${name}` : []))
      .join(', '),
    effect.attributeDamage && 'a day’s rest heals 1',
    conditions && listed(conditions.map((kind) => conditionName(kind))),
    exposure && `full ${exposure} resistance is immune`,
    cover && (cover === 'full' ? 'no attacks in or out' : `+${PARTIAL_COVER} to defense against ranged attacks`),
    shield && `takes the next ${shield.points} damage, and no attack goes out`,
    effect.painkiller && 'pauses a wound’s Crippled and Restrained',
    exposes && 'Δ attackers are offered an advantage',
    timer && `lasts ${counted(timer.rounds, 'round')}`,
    until && UNTIL[until],
  ]
  return lines.flatMap((line) => line || [])
}

/** Past DEF, each point is a VIT. Only full resistance counts against that. */
function damage(
  world: StarsWorld,
  who: Id,
  amount: number,
  step: Extract<Step, { kind: 'damage' }>,
  cause: Cause,
): void {
  const type = known(DAMAGE_TYPES, step.type, 'damage type')
  const { nonLethal = false, skipsArmor } = step
  const before = world.character(who)
  const source = sourceOf(world, who, cause)
  if (!skipsArmor) {
    const pastShields = cause.effect !== undefined
    takeHit(world, who, {
      amount,
      type,
      blow: 'blunt',
      extreme: false,
      nonLethal,
      attacker: cause.actor,
      pastShields,
      source,
    })
  } else if (amount && !before.sheet.full.includes(type)) {
    loseVit(world, who, { ...likelyFrom(type, 'blunt'), cause: type, vitLost: amount, source }, !nonLethal)
  }

  const { vit, effects } = world.character(who).state
  const effect = effects.find(({ id }) => id === cause.effect?.id)
  if (!effect || vit >= before.state.vit) return
  alterEffect(world, who, effect.id, {
    vitTaken: Math.min(maxVit(before) - vit, (effect.vitTaken ?? 0) + before.state.vit - vit),
  })
}

/** VIT first, and then points of attribute damage. It ends no condition, so it cannot help the Dying. */
function heal(world: StarsWorld, who: Id, amount: number, { actor }: Cause): void {
  const before = world.character(who)
  const isDying = suffers(before, 'dying')
  if (isDying && actor !== null) refuse(`${before.name} is Dying, and must be stabilised first.`)
  if (isDying) return world.report(unaffected, { who, why: 'is Dying, and must be stabilised first' })

  const regained = Math.min(amount, maxVit(before) - before.state.vit)
  if (regained > 0) {
    const after = alter(world, who, { vit: before.state.vit + regained })
    world.report(vitRegained, { who, amount: regained, vit: after.state.vit, maxVit: maxVit(after) })
    reportWaking(world, before, after)
  }
  let spare = amount - regained
  while (spare > 0 && mendAttribute(world, who)) spare--
  if (spare === amount) world.report(unaffected, { who, why: 'has lost no VIT' })
}

export const actions: ActionRules<Stars> = {
  vocabulary: {
    defenses: [{ id: 'defense', name: 'Defense' }],
    stats: TRAITS.map((id) => ({ id, name: traitName(id) })),
    damageTypes: DAMAGE_TYPES.map((id) => ({ id, name: capitalised(id) })),
    conditions: GIVEN_CONDITIONS.map((id) => ({ id, name: conditionName(id) })),
    specials: Object.entries(SPECIALS).map(([id, { name }]) => ({ id, name })),
  },
  common: COMMON_ACTIONS,
  hazards: HAZARDS,
  starterItems: STARTER_ITEMS,

  effect: effectSchema,
  modifierWords,
  readWeapons,
  weaponsAsTyped,

  whyUnable: whyHelpless,
  // What is thrown at a shield from outside hits the shield.
  whyNoWayTo: (actor, target) =>
    hasCover(target, 'full') || barrierAround(actor) ? whyOutOfReach(actor, target) : null,

  odds(world, who, check, other, name) {
    const { against } = check
    const [roller, opponent] = [world.character(who), world.character(other ?? who)]
    if (typeof against === 'number')
      return chanceToPass(checkAgainst(roller, check, against, effectBehind(roller, other, name)))
    if (against !== 'defense')
      return chanceToWin(poolFor(checkAgainst(roller, check)), poolFor(checkOf(opponent, rival(against))))
    const { offense, defense } = exchangeOf(world, roller, bareHit(check, 'Attack'), opponent)
    return chanceToLead(poolFor(offense), poolFor(defense))
  },

  spendAp: spend,

  check(world, who, check, other, name) {
    const { against } = check
    const roller = world.character(who)
    if (typeof against === 'number') {
      const effect = effectBehind(roller, other, name)
      // The players read a roll's title, and must not learn from it of a secret effect or a hidden attacker's weapon.
      const isNamed = name && (!effect || effect.seen) && !(other !== null && world.character(other).concealed)
      const title = `${traitName(traitOf(check))} check${isNamed ? ` (${name})` : ''}`
      const { success, total } = rollCheck(world, who, 'test', checkAgainst(roller, check, against, effect), { title })
      return { success, margin: Math.abs(total - against) }
    }
    const opponent = other ?? refuse(`${name} needs someone to be rolled against.`)
    const isHandsOn = against === 'defense' || check.stat === 'grapple'
    const blocked = isHandsOn && whyOutOfReach(roller, world.character(opponent))
    if (blocked) refuse(blocked)
    if (against !== 'defense') {
      return {
        success: contest(world, { who, trait: traitOf(check) }, { who: opponent, trait: rival(against) }) === who,
        margin: 0,
      }
    }
    const told = rollToHit(world, who, bareHit(check, name), opponent)
    world.report(attacked, { ...told, damage: null })
    return { success: told.margin > 0, margin: Math.abs(told.margin) }
  },

  damage,
  heal,

  condition(world, who, { condition, subject }) {
    if (isDown(world.character(who))) return
    gainCondition(world, who, known(GIVEN_CONDITIONS, condition, 'condition'), { part: subject })
  },

  clear: (world, who, { condition }) => endCondition(world, who, known(GIVEN_CONDITIONS, condition, 'condition')),

  giveEffect,
  endEffect,
  special: (world, who, { special, value }, cause) => specialCalled(special).run(world, who, cause, value),
}
