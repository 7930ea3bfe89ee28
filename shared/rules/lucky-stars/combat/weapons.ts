import { refuse } from '../../../engine/refusal'
import { signed } from '../../../engine/text/phrase'
import type { StarsCharacter } from '../game'
import { SIZES, type WeaponProperty } from '../names'
import { addUp, attribute, type Scored, type Term } from '../sheet/scores'
import { weaponSchema, type Weapon } from '../sheet/sheet'
import { diceWords, isGunName } from '../sheet/typed-weapons'

export const PROPERTY_LINES: Record<WeaponProperty, string> = {
  ranged: 'Partial cover counts against it, whatever its name.',
  melee: 'It is used hand to hand, whatever its name.',
  blast: 'No attack roll. Damage is rolled once, and each target halves it with AGI against 8.',
  'single shot': 'Each attack takes a size from the ammo die, unrolled.',
  'long reload': 'Reloading takes 3 AP.',
  'rounds reload': 'It is topped up for 1 AP, unless it is empty.',
  'belt fed': 'Two ammo dice, reloaded only when both are empty.',
  'two-handed': 'In melee, +1 for each damage die.',
  versatile: 'In melee, +1 for each damage die.',
  arcing: 'A hit brings a free attack on someone random next to the target.',
  'shock charger': 'Shock damage, +1. The target makes FORT against 6, or has 1 AP less next turn.',
}

const FISTS = weaponSchema.parse({ name: 'Unarmed', blow: 'blunt', unarmed: true })

/** Everyone can fight unarmed, so that comes last unless the sheet has its own. */
export const weaponsOf = ({ sheet: { weapons } }: Scored): Weapon[] =>
  weapons.some(({ unarmed }) => unarmed) ? weapons : [...weapons, FISTS]

export const weaponAt = (character: StarsCharacter, place: number): Weapon =>
  weaponsOf(character)[place] ?? refuse(`${character.name} has no such weapon.`)

export const hasProperty = ({ properties }: Weapon, property: WeaponProperty) => properties?.includes(property) ?? false

export function isRanged(weapon: Weapon): boolean {
  if (hasProperty(weapon, 'melee')) return false
  if (hasProperty(weapon, 'ranged') || hasProperty(weapon, 'blast') || weapon.range) return true
  return isGunName(weapon.name) || (weapon.ammo !== undefined && weapon.attribute !== 'str')
}

export const damageType = (weapon: Weapon) => (hasProperty(weapon, 'shock charger') ? 'shock' : weapon.type)

const attributeUsed = (attacker: Scored, weapon: Weapon): Term =>
  weapon.attribute && !hasProperty(weapon, 'blast')
    ? { source: weapon.attribute.toUpperCase(), value: attribute(attacker, weapon.attribute) }
    : { source: 'Base', value: 0 }

export const atk = (attacker: Scored, weapon: Weapon) => attributeUsed(attacker, weapon).value + weapon.atk

export function damageTerms(attacker: Scored, weapon: Weapon, dice = weapon.dice ?? 1): Term[] {
  const bothHands = (hasProperty(weapon, 'two-handed') || hasProperty(weapon, 'versatile')) && !isRanged(weapon)
  return [
    attributeUsed(attacker, weapon),
    { source: 'Weapon', value: weapon.damage },
    { source: 'Two hands', value: bothHands ? dice : 0 },
    { source: 'Shock charger', value: Number(hasProperty(weapon, 'shock charger')) },
    { source: 'Unarmed', value: weapon.unarmed ? -3 : 0 },
  ].filter(({ value }) => value !== 0)
}

/** Without a target, as against someone of the attacker’s own size. */
export function damageDie(attacker: Scored, weapon: Weapon, target = attacker): number {
  const larger = hasProperty(weapon, 'blast')
    ? 0
    : SIZES.indexOf(attacker.sheet.size) - SIZES.indexOf(target.sheet.size)
  return weapon.die ?? (larger >= 2 ? 12 : larger <= -2 ? 4 : 8)
}

/** "d8+2", "2d6+4" */
export function damageWords(attacker: Scored, weapon: Weapon, target?: Scored): string {
  const added = addUp(damageTerms(attacker, weapon))
  return `${diceWords(weapon.dice, damageDie(attacker, weapon, target))}${added ? signed(added) : ''}`
}
