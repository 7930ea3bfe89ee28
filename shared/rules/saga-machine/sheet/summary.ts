import { DAMAGE_NAMES } from '../names'
import { half, health, weaponDamage } from './scores'
import type { Sheet, Weapon } from './sheet'

/** "Health 10 · Armor 2 · Cleaver 7 cutting". The best weapon deals the most damage, and after that pierces most. */
export function sheetSummary(sheet: Sheet): string {
  const damage = (weapon: Weapon) => weaponDamage({ sheet }, weapon)
  const dealt = (weapon: Weapon) => (weapon.feeble ? half(damage(weapon)) : damage(weapon))
  const [best] = sheet.weapons.toSorted((a, b) => dealt(b) - dealt(a) || b.pierce - a.pierce)
  return [
    `Health ${health({ sheet })}`,
    `Armor ${sheet.armor.armor}`,
    best ? `${best.name} ${dealt(best)} ${DAMAGE_NAMES[best.type]}` : 'No weapon',
  ].join(' · ')
}
