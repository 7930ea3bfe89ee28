import { order } from '@shared/api/command'
import { attack } from '@shared/rules/saga-machine/commands/attacks'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { weaponDamage } from '@shared/rules/saga-machine/scores'
import { weaponsAsTyped } from '@shared/rules/saga-machine/typed-weapons'
import { useAmount } from '../../encounter/amount'
import HitToken from '../../encounter/HitToken.vue'
import type { RackedWeapon } from '../../encounter/WeaponRack.vue'
import { harmPreview } from './harm-preview'

export function rackOf(attacker: SagaCharacter): RackedWeapon[] {
  const amount = useAmount()
  return attacker.sheet.weapons.map((weapon, place) => {
    const value = weaponDamage(attacker, weapon)
    return {
      name: weapon.name,
      value,
      caption: DAMAGE_NAMES[weapon.type],
      explain: weaponsAsTyped([weapon]),
      missile: {
        id: `weapon ${attacker.id} ${place}`,
        look: () => ({ component: HitToken, props: { value, caption: weapon.name } }),
        order: (who) =>
          order(attack, { attacker: attacker.id, weapon: place, who, total: amount.fresh ? amount.read() : undefined }),
        preview: harmPreview,
      },
    }
  })
}
