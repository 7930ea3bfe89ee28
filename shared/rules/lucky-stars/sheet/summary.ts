import { signed } from '../../../engine/text/phrase'
import { atk, damageDie, damageTerms, damageWords, weaponsOf } from '../combat/weapons'
import { addUp, maxDef, maxVit } from './scores'
import type { Sheet, Weapon } from './sheet'

/** "VIT 4 · DEF 6 · Shiv +3, d8+3". The best weapon deals the most damage on average, and after that hits most. */
export function sheetSummary(sheet: Sheet): string {
  const unhurt = { sheet }
  const average = (weapon: Weapon) =>
    ((weapon.dice ?? 1) * (damageDie(unhurt, weapon) + 1)) / 2 + addUp(damageTerms(unhurt, weapon))
  const best = weaponsOf(unhurt).reduce((a, b) =>
    (average(b) - average(a) || atk(unhurt, b) - atk(unhurt, a)) > 0 ? b : a,
  )
  return `VIT ${maxVit(unhurt)} · DEF ${maxDef(unhurt)} · ${best.name} ${signed(atk(unhurt, best))}, ${damageWords(unhurt, best)}`
}
