import { parseOrRefuse, readWhole } from '../records/fields'
import { LIMITS } from '../records/limits'
import { plainDigits } from '../text/typed-text'
import { amountSchema, type Amount } from './schema'

const diceIn = (typed: string) => /^(\d*)d(\d+)([-+]\d+)?$/i.exec(plainDigits(typed).replaceAll(' ', ''))

export const isDice = (typed: string) => diceIn(typed) !== null

/** Reads "5", "d6" or "2d6 + 1", or refuses with the reason. */
export function readAmount(typed: string): Amount {
  const [said, dice, sides, plus = 0] = diceIn(typed) ?? []
  if (!said) return amountSchema.parse({ plus: readWhole(typed, 'An amount', 1, LIMITS.damage) })
  return parseOrRefuse(amountSchema, { dice: Number(dice || 1), sides: Number(sides), plus: Number(plus) })
}
