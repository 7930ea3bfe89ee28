import { parseOrRefuse } from '../../../engine/records/fields'
import { signed } from '../../../engine/text/phrase'
import type { Note } from '../../../files/rules'
import { atk, damageTerms } from '../combat/attack'
import { attributeNamed, DAMAGE_TYPES, DIE_SIZES } from '../names'
import { addUp, attribute } from '../sheet/scores'
import { weaponSchema, type Sheet, type Weapon } from '../sheet/sheet'
import { usualFor } from '../sheet/typed-weapons'
import type { SavedWeapon } from './saved-sheet'

/** The die that attackers of one size roll. A sheet that names it leaves the sizes to decide. */
const USUAL_DIE = 8
const LARGEST_DIE = 12

interface Sum {
  dice?: { count: number; sides: number }
  attribute?: Weapon['attribute']
  type?: Weapon['type']
  /** All but the dice, with any attribute at its present value. */
  total: number
}

/** "+3", "DEX+2" or "1d8 + STR toxin". Null if it holds anything else. */
function sumIn(text: string, sheet: Sheet): Sum | null {
  const sum: Sum = { total: 0 }
  const terms = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/([+-])\s+/g, '$1')
  for (const term of terms.split(/\s+|(?=[+-])/)) {
    const word = term.replace(/^[+-]/, '')
    const sign = term.startsWith('-') ? -1 : 1
    const [, count, sides] = /^([1-9]?)d([1-9]\d?)$/.exec(word) ?? []
    const named = attributeNamed(word)
    const type = DAMAGE_TYPES.find((name) => name === word)
    if (sides && !sum.dice && sign > 0) sum.dice = { count: Number(count || 1), sides: Number(sides) }
    else if (/^\d+$/.test(word)) sum.total += sign * Number(word)
    else if (named) {
      sum.attribute ??= named
      sum.total += sign * attribute({ sheet }, named)
    } else if (type) sum.type = type
    else return null
  }
  return sum
}

/** A weapon here rolls one die. Other dice become the nearest one, and a bonus that keeps their average. */
function oneDie({ count, sides }: NonNullable<Sum['dice']>) {
  const die = DIE_SIZES.find((size) => size === count * sides) ?? (count * sides < 4 ? 4 : LARGEST_DIE)
  return { die, extra: Math.trunc((count * (sides + 1) - (die + 1)) / 2), exact: count === 1 && die === sides }
}

/** The saved sheet holds totals. The attribute is taken out of them, so that conditions can change it. */
export function weaponOf({ name, atkBonus, dmg }: SavedWeapon, sheet: Sheet, note: Note): Weapon {
  const attack = atkBonus ? sumIn(atkBonus.replace(/^1?d20\b\s*(?=[+−–-])/i, ''), sheet) : null
  const damage = dmg ? sumIn(dmg, sheet) : null
  const named = attack?.attribute ?? damage?.attribute
  const usual = parseOrRefuse(weaponSchema, { name, ...usualFor(name), ...(named && { attribute: named }) })
  const hasAttack = attack && !attack.dice
  if (atkBonus && !hasAttack) note(`${name} has the usual ATK: “${atkBonus}” is not a number or an attribute.`)
  if (dmg && !damage) note(`${name} does the usual damage: “${dmg}” is not dice, an attribute and a number.`)
  const weapon = { ...usual, atk: hasAttack ? attack.total - atk({ sheet }, usual) : 0 }
  if (!damage) return weapon

  const { die, extra, exact } = oneDie(damage.dice ?? { count: 1, sides: USUAL_DIE })
  const bonus = damage.total + extra
  if (!exact) note(`${name} does d${die}${bonus ? signed(bonus) : ''}, the nearest that one die comes to “${dmg}”.`)
  return {
    ...weapon,
    die: die === USUAL_DIE ? null : die,
    type: damage.type ?? usual.type,
    damage: bonus - addUp(damageTerms({ sheet }, usual)),
  }
}

export const supplyDieIn = (text: string) => DIE_SIZES.find((size) => new RegExp(`\\b1?d${size}\\b`, 'i').test(text))
