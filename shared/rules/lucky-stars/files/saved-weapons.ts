import { parseOrRefuse } from '../../../engine/fields'
import { wholeIn } from '../../../files/cells'
import type { Note } from '../../../files/rules'
import { atk, damageTerms } from '../attack'
import { DAMAGE_TYPES, DIE_SIZES } from '../names'
import { addUp } from '../scores'
import { weaponSchema, type Sheet, type Weapon } from '../sheet'
import { usualFor } from '../typed-weapons'
import type { SavedWeapon } from './saved-sheet'

const DAMAGE = /^(?:1?d(?<die>\d+))?(?<bonus>[+−–-]\d+)?(?<type>[a-z]+)?$/i

/** The die that attackers of one size roll. A sheet that names it leaves the sizes to decide. */
const USUAL_DIE = 8

/** Null for damage that a weapon here cannot have, such as 2d6. */
function damageIn(dmg: string) {
  const { die, bonus, type: word } = DAMAGE.exec(dmg.replace(/\s/g, ''))?.groups ?? { die: '0' }
  const sides = DIE_SIZES.find((size) => size === Number(die ?? USUAL_DIE))
  const type = DAMAGE_TYPES.find((name) => name === (word?.toLowerCase() ?? 'physical'))
  return sides && type ? { die: sides === USUAL_DIE ? null : sides, bonus: wholeIn(bonus ?? '0') ?? 0, type } : null
}

/** The saved sheet holds totals. Her attribute is taken out of them, so that conditions can change it. */
export function weaponOf({ name, atkBonus, dmg }: SavedWeapon, sheet: Sheet, note: Note): Weapon {
  const usual = parseOrRefuse(weaponSchema, { name, ...usualFor(name) })
  const attack = wholeIn(atkBonus)
  const damage = dmg ? damageIn(dmg) : null
  if (atkBonus && attack === null) note(`${name} has the usual ATK: “${atkBonus}” is not a number.`)
  if (dmg && !damage) note(`${name} does the usual damage: “${dmg}” is not one die and a number.`)
  return {
    ...usual,
    atk: attack === null ? 0 : attack - atk({ sheet }, usual),
    ...(damage && { die: damage.die, type: damage.type, damage: damage.bonus - addUp(damageTerms({ sheet }, usual)) }),
  }
}

export const supplyDieIn = (text: string) => DIE_SIZES.find((size) => new RegExp(`\\b1?d${size}\\b`, 'i').test(text))
