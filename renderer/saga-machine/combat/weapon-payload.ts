import { h } from 'vue'
import { order } from '@shared/engine/command'
import { overrideAt } from '@shared/rules/saga-machine/combat/attack'
import { attack } from '@shared/rules/saga-machine/combat/attack-commands'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { weaponDamage } from '@shared/rules/saga-machine/sheet/scores'
import type { Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { weaponsAsTyped } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { useDrag, type DragPayload } from '../../encounter/drag/drag'
import HitToken from '../../encounter/drag/HitToken.vue'
import type { RackedWeapon } from '../../encounter/drag/WeaponRack.vue'
import { useSaga } from '../records'
import { attackPreview } from './attack-preview'
import { useAttackTerms } from './attack-terms'
import AttackOptions from './AttackOptions.vue'

function payloadOf(wielder: SagaCharacter, weapon: Weapon, place: number): DragPayload {
  const { characters } = useSaga()
  const { termsFor } = useAttackTerms()
  const drag = useDrag()
  // The wielder may change while the weapon is held.
  const attacker = () => characters.get(wielder.id) ?? wielder
  return {
    id: `weapon ${wielder.id} ${place}`,
    wielder: wielder.id,
    look: () => ({ component: HitToken, props: { value: weaponDamage(attacker(), weapon), caption: weapon.name } }),
    order: (who) => order(attack, { attacker: wielder.id, weapon: place, who, ...termsFor(attacker()) }),
    preview(id, lines, preview) {
      const target = characters.get(id)
      const { pointBlank, total, ticks, override } = termsFor(attacker())
      const called = total === undefined ? undefined : { total, ticks }
      const terms = { weapon, pointBlank, called, override: overrideAt(override, drag.targets.indexOf(id)) }
      return target ? attackPreview(attacker(), target, terms, lines, preview) : []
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
    payload: payloadOf(attacker, weapon, place),
  }))
