import { z } from 'zod'
import { bodyTag, isMechanical } from '../../../engine/bodies'
import { rollSum, type DecisionKind } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { idField } from '../../../engine/records/fields'
import { refuse } from '../../../engine/refusal'
import { attack, weaponHit } from '../combat/attack'
import { takeHit, takeInjury } from '../combat/damage'
import { changeCondition } from '../conditions/conditions'
import { effectSchema } from '../conditions/effects'
import { gainStress } from '../dice/tests'
import type { SagaWorld } from '../game'
import type { DamageType } from '../names'
import { isMelee, weaponAt, weaponDamage } from '../sheet/scores'
import { printed } from './card-face'
import { cardDealt } from './card-outcomes'
import { effectOfCard, type InstantEffect, type WoundCardId } from './cards'
import { flipCard } from './deck'

/** The wound that a card belongs to. A card that is dealt by hand has no injury. */
export interface GraveWound {
  who: Id
  injury: Id | null
  type: DamageType
  attacker: Id | null
}

/** Which weapon the character was holding, if any, and for a projectile weapon the nearest ally, if any. */
const heldWeapon: DecisionKind<null, { weapon: number | null; target: Id | null }> = {
  type: 'discharge',
  answer: z.object({ weapon: z.number().int().nullable(), target: idField.nullable().default(null) }),
  fallback: () => ({ weapon: null, target: null }),
}

function discharge(world: SagaWorld, who: Id): void {
  const holder = world.character(who)
  if (!holder.sheet.weapons.length) return
  const held = world.table.decide(world.table.key(who, 'discharge'), heldWeapon, who, null)
  if (held.weapon === null) return
  const weapon = weaponAt(holder, held.weapon)
  if (isMelee(weapon)) takeHit(world, who, weaponHit(weapon, weaponDamage(holder, weapon), false, null))
  else if (held.target === who) refuse(`The shot goes at an ally, and not at ${holder.name}.`)
  else if (held.target !== null) attack(world, { who, weapon, target: held.target, accident: true })
}

/** More than anyone has. */
const ALL_AP = 99

/** AP comes out of this round if any is left, and otherwise out of the next. */
function loseAp(world: SagaWorld, who: Id, lost: number): void {
  if (!world.isFighting(who)) return
  const { ap, apOwed } = world.character(who).state
  world.changeState(who, ap > 0 ? { ap: Math.max(0, ap - lost) } : { apOwed: Math.min(ALL_AP, apOwed + lost) })
}

function applyInstant(
  world: SagaWorld,
  { who, type, attacker }: GraveWound,
  instant: InstantEffect,
  subject: string,
): void {
  const d10 = () => rollSum(world.table, who, 'card', 1, 10)
  switch (instant.kind) {
    case 'condition':
      return changeCondition(world, who, { kind: instant.condition }, instant.count)
    case 'loseOneAp':
      return loseAp(world, who, 1)
    case 'loseAllAp':
      return loseAp(world, who, ALL_AP)
    case 'stress':
      return gainStress(world, who)
    case 'fatigue':
      return takeInjury(world, who, { amount: d10(), type: 'fat', subject })
    case 'secondWound':
      return takeInjury(world, who, { amount: d10(), type, attacker })
    case 'discharge':
      return discharge(world, who)
    // Panic banes are counted where the test is offered, and what is dropped is the GM's to narrate.
    case 'panicBanes':
    case 'drop':
    case 'dropFromHand':
      return
  }
}

/** Flips the wound's card, or takes the one `named`, and does all that it says. */
export function sufferGraveWound(world: SagaWorld, wound: GraveWound, named?: WoundCardId): void {
  const { who, injury, attacker } = wound
  const { body } = world.character(who).sheet
  const { key, passed, ...flip } = flipCard(world, who, attacker, named)
  const dealt = { ...flip.dealt, body: bodyTag(body) }
  const { title, blows } = printed(dealt)
  const { injuries, effects, panics } = world.character(who).state
  const effect = dealt.card ? effectOfCard(dealt.card) : effectSchema.parse({ ...dealt, seen: true })
  const banes = blows.reduce((total, instant) => total + (instant.kind === 'panicBanes' ? instant.count : 0), 0)
  world.changeState(who, {
    injuries: injuries.map((other) =>
      other.id === injury ? { ...other, card: dealt.card, subject: other.subject || title } : other,
    ),
    effects: effect ? [...effects, { ...effect, ...dealt, title, id: world.newId() }] : effects,
    panics: isMechanical(body) ? panics : [...panics, { id: world.newId(), banes }],
  })
  world.report(cardDealt, { ...dealt, who, key, passed })
  for (const instant of blows) if (!world.character(who).state.dead) applyInstant(world, wound, instant, title)
}
