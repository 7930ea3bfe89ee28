import { h } from 'vue'
import { toRequest } from '@shared/engine/command'
import { counted } from '@shared/engine/text/phrase'
import { reloadAp, shotsLeft } from '@shared/rules/saga-machine/combat/ammunition'
import { overrideAt, shotsUsed } from '@shared/rules/saga-machine/combat/attack'
import { attack, reload } from '@shared/rules/saga-machine/combat/attack-commands'
import type { SagaCharacter } from '@shared/rules/saga-machine/game'
import { DAMAGE_NAMES } from '@shared/rules/saga-machine/names'
import { weaponDamage } from '@shared/rules/saga-machine/sheet/scores'
import type { Weapon } from '@shared/rules/saga-machine/sheet/sheet'
import { weaponDetails } from '@shared/rules/saga-machine/sheet/typed-weapons'
import { send } from '../../campaign/writes'
import { useDrag, type DragPayload } from '../../encounter/drag/drag'
import HitToken from '../../encounter/drag/HitToken.vue'
import type { RackedWeapon } from '../../encounter/drag/WeaponRack.vue'
import { useSaga } from '../records'
import { apTerms } from './ap-terms'
import { attackPreview } from './attack-preview'
import { useAttackTerms } from './attack-terms'
import AttackOptions from './AttackOptions.vue'

const valueOf = (wielder: SagaCharacter, weapon: Weapon) => (weapon.noDamage ? '–' : weaponDamage(wielder, weapon))

const explain = (wielder: SagaCharacter, weapon: Weapon) =>
  [
    `${weapon.name}: ${weapon.noDamage ? 'no damage' : `${weaponDamage(wielder, weapon)} + margin ${DAMAGE_NAMES[weapon.type]} damage${weapon.feeble ? ', halved' : ''}`}`,
    weaponDetails(weapon) + (weapon.shots ? ` · ${counted(weapon.shots, 'shot')}` : ''),
    'Drag it onto a row',
  ].join('\n')

function payloadOf(wielder: SagaCharacter, weapon: Weapon, place: number): DragPayload {
  const { characters } = useSaga()
  const { termsFor } = useAttackTerms()
  const drag = useDrag()
  // The wielder may change while the weapon is held.
  const attacker = () => characters.get(wielder.id) ?? wielder
  return {
    id: `weapon ${wielder.id} ${place}`,
    wielder: wielder.id,
    isBlast: weapon.blast,
    look: () => ({ component: HitToken, props: { value: valueOf(attacker(), weapon), caption: weapon.name } }),
    request: (who) => toRequest(attack, { attacker: wielder.id, weapon: place, who, ...termsFor(attacker()) }),
    preview(id, lines, preview) {
      const target = characters.get(id)
      const { pointBlank, single, total, ticks, override } = termsFor(attacker())
      const called = total === undefined ? undefined : { total, ticks }
      const others = weapon.blast ? drag.targets.filter((other) => other !== id) : []
      const own = weapon.blast ? override : overrideAt(override, drag.targets.indexOf(id))
      const terms = { weapon, others, pointBlank, single, called, override: own }
      return target ? attackPreview(attacker(), target, terms, lines, preview) : []
    },
    Options: () => h(AttackOptions, { attacker: attacker(), weapon }),
  }
}

function ammoOf(wielder: SagaCharacter, weapon: Weapon, place: number): RackedWeapon['ammo'] {
  const left = shotsLeft(wielder, weapon)
  if (left === null) return undefined
  const cost = apTerms(wielder, reloadAp(weapon))
  const isFull = left === weapon.shots
  return {
    text: String(left),
    empty: left < shotsUsed(weapon),
    explain: `Shots: ${left} of ${weapon.shots}${isFull ? '' : `\nClick to reload${cost ? `: ${cost}` : ''}`}`,
    reload: isFull ? undefined : () => send(reload, { who: wielder.id, weapon: place }),
  }
}

export const rackOf = (attacker: SagaCharacter): RackedWeapon[] =>
  attacker.sheet.weapons.map((weapon, place) => ({
    name: weapon.name,
    value: valueOf(attacker, weapon),
    caption: weapon.noDamage ? 'no damage' : `${DAMAGE_NAMES[weapon.type]}${weapon.feeble ? ' ÷ 2' : ''}`,
    explain: () => explain(attacker, weapon),
    ammo: ammoOf(attacker, weapon, place),
    payload: payloadOf(attacker, weapon, place),
  }))
