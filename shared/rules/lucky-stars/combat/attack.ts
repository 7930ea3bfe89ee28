import { endEffectsCalled } from '../../../engine/actions/perform'
import type { Key } from '../../../engine/dice/table'
import { sameSide, type Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { apSpent } from '../conditions/condition-outcomes'
import { HIDING, READY, readyOf, standing, whyHelpless } from '../conditions/standing'
import { rollBoth } from '../dice/contest'
import { rollDecision, rollPlain, type RollOverride } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { MENTAL } from '../names'
import { addUp } from '../sheet/scores'
import type { Weapon } from '../sheet/sheet'
import { useAmmo } from './ammo'
import { spend } from './ap'
import { attacked, struckUnrolled } from './attack-outcomes'
import { takeHit } from './damage'
import { exchangeOf, openingKey, openingSchema, whyNoLine, type Opening } from './exchange'
import { heldInGrapple } from './grapple'
import { afterHit } from './on-hit'
import { living } from './presence'
import { shieldOf } from './shields'
import { damageDie, damageTerms, damageType, hasProperty, isRanged, weaponAt } from './weapons'

/** The margin at which a hit rolls one more damage die. */
const SECOND_DIE_MARGIN = 10

/** A blast is halved by this. */
export const BLAST_SAVE = { stat: 'agi', against: 8 } as const

const ATTACK_AP = { usual: 2, opportunity: 1, holding: 3 }

/** What an attack costs now, and why if that is not the usual. */
export function attackCost(world: StarsWorld, attacker: StarsCharacter, weapon: Weapon): { ap: number; why?: string } {
  if (!world.isFighting(attacker.id)) return { ap: 0 }
  if (readyOf(attacker)) return { ap: 0, why: 'readied' }
  if (heldInGrapple(world, attacker)) return { ap: ATTACK_AP.holding, why: 'while holding' }
  const turn = world.encounter?.turn
  const isProvoked = turn && !sameSide(world.character(turn), attacker) && attacker.state.hadTurn && !isRanged(weapon)
  return isProvoked ? { ap: ATTACK_AP.opportunity, why: 'opportunity attack' } : { ap: ATTACK_AP.usual }
}

/** What the GM has said of an attack roll beforehand. */
interface Terms {
  opening?: Opening
  /** The total, if a player has called it. */
  total?: number
  override?: RollOverride
}

/** The attack roll and the defense roll, with all that the journal tells of them but the damage. */
export function rollToHit(world: StarsWorld, attacker: Id, weapon: Weapon, target: Id, terms: Terms = {}) {
  const { opening, total, override } = terms
  const { table } = world
  const key = table.key(attacker, 'attack')
  const [striker, struck] = [world.character(attacker), world.character(target)]
  const first = exchangeOf(world, striker, weapon, struck, opening)
  const amended = table.override(openingKey(key), openingSchema)
  const { offense, defense, ...openings } = amended
    ? exchangeOf(world, striker, weapon, struck, { ...opening, ...amended })
    : first

  const title = `Attack with ${weapon.name}`
  const rolls = rollBoth(
    world,
    () =>
      rollDecision(world, attacker, 'attack', offense, {
        title,
        other: target,
        key,
        total,
        override,
        asCalled: first.offense,
      }),
    () =>
      rollDecision(world, target, 'defense', defense, { title: 'Defense', other: attacker, asCalled: first.defense }),
  )
  return { rolls, weapon: weapon.name, margin: rolls[0].total - rolls[1].total, ...openings }
}

function rollDamage(world: StarsWorld, attacker: Id, weapon: Weapon, target: Id, extraDice = 0, key?: Key) {
  const striker = world.character(attacker)
  const dice = (weapon.dice ?? 1) + extraDice
  const terms = damageTerms(striker, weapon, dice)
  const sides = damageDie(striker, weapon, world.character(target))
  const plain = { dice, sides, plus: addUp(terms), least: 1, key }
  const { total: amount, faces } = rollPlain(world, attacker, 'damage', `Damage with ${weapon.name}`, plain)
  return { dice, sides, faces, terms, amount }
}

function land(world: StarsWorld, attacker: Id, weapon: Weapon, target: Id, amount: number, { opening }: Terms): void {
  const { blow, extreme, nonLethal } = weapon
  const pastShields = opening?.cover === false
  const isShielded = !pastShields && shieldOf(world.character(target))
  takeHit(world, target, { amount, type: damageType(weapon), blow, extreme, nonLethal, attacker, pastShields })
  if (!isShielded) afterHit(world, attacker, weapon, target)
}

function strike(world: StarsWorld, attacker: Id, weapon: Weapon, target: Id, terms: Terms): void {
  if (terms.opening?.cover !== false && shieldOf(world.character(target))) {
    const damage = rollDamage(world, attacker, weapon, target)
    world.report(struckUnrolled, { who: attacker, weapon: weapon.name, target, damage })
    return land(world, attacker, weapon, target, damage.amount, terms)
  }

  const told = rollToHit(world, attacker, weapon, target, terms)
  if (told.margin <= 0) return world.report(attacked, { ...told, damage: null })
  const extraDice = Number(told.margin >= SECOND_DIE_MARGIN)
  const damage = rollDamage(world, attacker, weapon, target, extraDice, `${told.rolls[0].key}:damage`)
  world.report(attacked, { ...told, damage })
  land(world, attacker, weapon, target, damage.amount, terms)
}

function blast(world: StarsWorld, attacker: Id, weapon: Weapon, targets: Id[], terms: Terms): void {
  const damage = rollDamage(world, attacker, weapon, attacker)
  world.report(struckUnrolled, { who: attacker, weapon: weapon.name, target: null, damage })
  world.table.together(targets, (target) => {
    const { success } = world.rules.actions.check(world, target, BLAST_SAVE, attacker, weapon.name)
    land(world, attacker, weapon, target, success ? Math.floor(damage.amount / 2) : damage.amount, terms)
  })
}

export interface Attack extends Terms {
  attacker: Id
  /** Its place in `weaponsOf(attacker)`. */
  weapon: number
  who: Id[]
  /** Left out, these are as the weapon is. */
  nonLethal?: boolean
  extreme?: boolean
}

/**
 * One attack, on one target or several, with its AP and ammunition. Those are paid last, so that whatever the AP sets
 * off cannot change the odds that the GM was shown.
 */
export function attack(
  world: StarsWorld,
  { attacker, weapon: place, who, nonLethal, extreme, ...terms }: Attack,
): void {
  const character = world.character(attacker)
  const held = weaponAt(character, place)
  const weapon = { ...held, nonLethal: nonLethal ?? held.nonLethal, extreme: extreme ?? held.extreme }
  const byMind = standing(character) === 'up' && MENTAL.some((name) => name === weapon.attribute)
  const reason = byMind ? null : whyHelpless(character)
  if (reason) refuse(reason)
  if (who.includes(attacker)) refuse(`${character.name} is the attacker. Choose another target.`)
  const targets = living(world, who)
  for (const target of targets) {
    const blocked = whyNoLine(character, world.character(target), terms.opening)
    if (blocked) refuse(blocked)
  }
  const { ap } = attackCost(world, character, weapon)

  if (hasProperty(weapon, 'blast')) blast(world, attacker, weapon, targets, terms)
  else world.table.together(targets, (target) => strike(world, attacker, weapon, target, terms))

  useAmmo(world, attacker, place)
  for (const title of [READY, HIDING]) endEffectsCalled(world, attacker, title)
  if (ap) world.report(apSpent, { who: attacker, ap })
  spend(world, attacker, ap)
}
