import { z } from 'zod'
import type { Key } from '../../../engine/dice/table'
import type { Id } from '../../../engine/records'
import { exposedBy } from '../conditions/afflictions'
import { canBeSurprised, suffers } from '../conditions/standing'
import { rollBoth } from '../dice/contest'
import { termsFor, type Check } from '../dice/pool'
import { decide, rollPlain, type RollOverride } from '../dice/rolls'
import type { StarsCharacter, StarsWorld } from '../game'
import { SIZES } from '../names'
import { addUp, attribute, type Scored, type Term } from '../sheet/scores'
import { weaponSchema, type Weapon } from '../sheet/sheet'
import { attacked } from './attack-outcomes'
import { takeHit } from './damage'

/** The two tick boxes of an attack. They live on the input log at `openingKey(key)`. */
export const openingSchema = z
  .object({
    /** Take the step of advantage that a Δ condition offers. */
    exposed: z.boolean(),
    surprise: z.boolean(),
  })
  .partial()
export type Opening = z.infer<typeof openingSchema>

export const openingKey = (key: Key) => `${key}:opening`

/** The margin at which a hit rolls a second damage die. */
const SECOND_DIE_MARGIN = 10

const FISTS = weaponSchema.parse({ name: 'Unarmed', blow: 'blunt', unarmed: true })

/** Everyone can fight unarmed, so that comes last unless the sheet has its own. */
export const weaponsOf = ({ sheet: { weapons } }: Scored): Weapon[] =>
  weapons.some(({ unarmed }) => unarmed) ? weapons : [...weapons, FISTS]

const attributeUsed = (attacker: Scored, weapon: Weapon): Term =>
  weapon.attribute
    ? { source: weapon.attribute.toUpperCase(), value: attribute(attacker, weapon.attribute) }
    : { source: 'Base', value: 0 }

export const atk = (attacker: Scored, weapon: Weapon) => attributeUsed(attacker, weapon).value + weapon.atk

export const damageTerms = (attacker: Scored, weapon: Weapon): Term[] =>
  [
    attributeUsed(attacker, weapon),
    { source: 'Weapon', value: weapon.damage },
    { source: 'Unarmed', value: weapon.unarmed ? -3 : 0 },
  ].filter(({ value }) => value !== 0)

/** Without a target, as against someone of the attacker’s own size. */
export function damageDie(attacker: Scored, weapon: Weapon, target = attacker): number {
  const larger = SIZES.indexOf(attacker.sheet.size) - SIZES.indexOf(target.sheet.size)
  return weapon.die ?? (larger >= 2 ? 12 : larger <= -2 ? 4 : 8)
}

/** Both sides of an attack, with the tick boxes as far as they apply to this target. */
export function exchangeOf(attacker: StarsCharacter, weapon: Weapon, target: StarsCharacter, opening: Opening = {}) {
  const exposers = exposedBy(target)
  const exposed = (opening.exposed ?? true) && exposers.length > 0
  const helpless = suffers(target, 'unconscious')
  const surprised = helpless || (Boolean(opening.surprise) && canBeSurprised(target))
  const offense: Check = {
    terms: termsFor(attacker, { source: 'ATK', value: atk(attacker, weapon) }),
    advantage: Number(exposed),
  }
  const defense: Check = { terms: surprised ? [] : termsFor(target, { source: 'DEF', value: target.state.def }) }
  return { offense, defense, exposers, exposed, surprised, surprisable: !helpless && canBeSurprised(target) }
}

export interface Attack {
  attacker: Id
  weapon: Weapon
  target: Id
  opening?: Opening
  /** The total, if a player has called it. */
  total?: number
  override?: RollOverride
}

export function attack(world: StarsWorld, { attacker, weapon, target, opening, total, override }: Attack): void {
  const { table } = world
  const key = table.key(attacker, 'attack')
  const [striker, struck] = [world.character(attacker), world.character(target)]
  const first = exchangeOf(striker, weapon, struck, opening)
  const amended = { ...opening, ...table.override(openingKey(key), openingSchema) }
  const { offense, defense, ...openings } = exchangeOf(striker, weapon, struck, amended)

  const rolls = rollBoth(
    world,
    () =>
      decide(world, attacker, 'attack', offense, {
        title: `Attack with ${weapon.name}`,
        other: target,
        key,
        total,
        override,
        asCalled: first.offense,
      }),
    () => decide(world, target, 'defense', defense, { title: 'Defense', other: attacker, asCalled: first.defense }),
  )
  const margin = rolls[0].total - rolls[1].total
  const told = { rolls, weapon: weapon.name, margin, ...openings }
  if (margin <= 0) return world.report(attacked, { ...told, damage: null })

  const terms = damageTerms(striker, weapon)
  const sides = damageDie(striker, weapon, struck)
  const dice = margin >= SECOND_DIE_MARGIN ? 2 : 1
  const { total: amount, faces } = rollPlain(world, attacker, 'damage', `Damage with ${weapon.name}`, {
    dice,
    sides,
    plus: addUp(terms),
    least: 1,
    key: `${key}:damage`,
  })
  world.report(attacked, { ...told, damage: { dice, sides, faces, terms, amount } })
  const { type, blow, extreme, nonLethal } = weapon
  takeHit(world, target, { amount, type, blow, extreme, nonLethal, attacker })
}
