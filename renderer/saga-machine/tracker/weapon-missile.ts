import { h } from 'vue'
import { order } from '@shared/api/command'
import { rulingAt } from '@shared/rules/saga-machine/attack'
import { attack } from '@shared/rules/saga-machine/commands/attacks'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { weaponDamage } from '@shared/rules/saga-machine/scores'
import type { Weapon } from '@shared/rules/saga-machine/sheet'
import { weaponsAsTyped } from '@shared/rules/saga-machine/typed-weapons'
import { useAim, type Missile } from '../../encounter/aim'
import HitToken from '../../encounter/HitToken.vue'
import type { RackedWeapon } from '../../encounter/WeaponRack.vue'
import { useSaga } from '../records'
import { attackPreview } from '../tests/attack-preview'
import { useAttackTerms } from '../tests/attack-terms'
import AttackOptions from '../tests/AttackOptions.vue'

function missileOf(wielder: SagaCharacter, weapon: Weapon, place: number): Missile {
  const { characters } = useSaga()
  const { termsFor } = useAttackTerms()
  const aim = useAim()
  // The wielder may change while the weapon is held.
  const attacker = () => characters.get(wielder.id) ?? wielder
  return {
    id: `weapon ${wielder.id} ${place}`,
    wielder: wielder.id,
    look: () => ({ component: HitToken, props: { value: weaponDamage(attacker(), weapon), caption: weapon.name } }),
    order: (who) => order(attack, { attacker: wielder.id, weapon: place, who, ...termsFor(attacker()) }),
    preview(id, lines, glimpse) {
      const target = characters.get(id)
      const { pointBlank, total, ticks, ruling } = termsFor(attacker())
      const called = total === undefined ? undefined : { total, ticks }
      const terms = { weapon, pointBlank, called, ruling: rulingAt(ruling, aim.targets.indexOf(id)) }
      return target ? attackPreview(attacker(), target, terms, lines, glimpse) : []
    },
    Options: () => h(AttackOptions, { attacker: attacker(), weapon }),
  }
}

export const rackOf = (attacker: SagaCharacter): RackedWeapon[] =>
  attacker.sheet.weapons.map((weapon, place) => ({
    name: weapon.name,
    value: weaponDamage(attacker, weapon),
    caption: `${DAMAGE_NAMES[weapon.type]}${weapon.feeble ? ' ÷ 2' : ''}`,
    explain: weaponsAsTyped([weapon]),
    missile: missileOf(attacker, weapon, place),
  }))
