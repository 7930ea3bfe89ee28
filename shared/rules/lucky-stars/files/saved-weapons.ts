import { parseOrRefuse } from '../../../engine/records/fields'
import { signed } from '../../../engine/text/phrase'
import type { Note } from '../../../files/rules'
import { atk, damageTerms } from '../combat/weapons'
import { attributeNamed, DAMAGE_TYPES, DIE_SIZES } from '../names'
import { addUp, attribute } from '../sheet/scores'
import { weaponSchema, type Sheet, type Weapon } from '../sheet/sheet'
import { diceWords, usualFor, withPropertiesIn } from '../sheet/typed-weapons'
import type { SavedWeapon } from './saved-sheet'

/** The die that attackers of one size roll. A sheet that names it leaves the sizes to decide. */
const USUAL_DIE = 8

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

/** A die that the game lacks, such as a d3, becomes the nearest that it has, and a bonus that keeps the average. */
function gameDice({ count, sides }: NonNullable<Sum['dice']>) {
  const die = DIE_SIZES.find((size) => size <= sides) ?? 4
  return { dice: count, die, extra: Math.trunc((count * (sides - die)) / 2), exact: die === sides }
}

/** "d8", "2d12" or "small battery", wherever it stands in the text. */
const ammoIn = (text: string) => {
  const [die] = /\b[1-9]?d(4|6|8|10|12)\b/i.exec(text) ?? []
  return die ? `ammo ${die}, ${text}` : text.replace(/^(micro|mini|small|medium|large)$/i, '$1 battery')
}

/** The saved sheet holds totals. The attribute is taken out of them, so that conditions can change it. */
export function weaponOf({ name, atkBonus, dmg, ammo, notes }: SavedWeapon, sheet: Sheet, note: Note): Weapon {
  const attack = atkBonus ? sumIn(atkBonus.replace(/^1?d20\b\s*(?=[+−–-])/i, ''), sheet) : null
  const damage = dmg ? sumIn(dmg, sheet) : null
  const named = attack?.attribute ?? damage?.attribute
  const plain = parseOrRefuse(weaponSchema, { name, ...usualFor(name), ...(named && { attribute: named }) })
  const usual = withPropertiesIn(plain, `${notes}, ${ammoIn(ammo)}`)
  const hasAttack = attack && !attack.dice
  if (atkBonus && !hasAttack) note(`${name} has the usual ATK: “${atkBonus}” is not a number or an attribute.`)
  if (dmg && !damage) note(`${name} does the usual damage: “${dmg}” is not dice, an attribute and a number.`)
  const weapon = { ...usual, atk: hasAttack ? attack.total - atk({ sheet }, usual) : 0 }
  if (!damage) return weapon

  const { dice, die, extra, exact } = gameDice(damage.dice ?? { count: 1, sides: USUAL_DIE })
  const bonus = damage.total + extra
  if (!exact)
    note(
      `${name} does ${diceWords(dice, die)}${bonus ? signed(bonus) : ''}, the nearest that the game’s dice come to “${dmg}”.`,
    )
  return {
    ...weapon,
    ...(dice > 1 && { dice }),
    die: die === USUAL_DIE && dice === 1 ? null : die,
    type: damage.type ?? usual.type,
    damage: bonus - addUp(damageTerms({ sheet }, usual, dice)),
  }
}

export const supplyDieIn = (text: string) => DIE_SIZES.find((size) => new RegExp(`\\b1?d${size}\\b`, 'i').test(text))
