import { h } from 'vue'
import { apWords } from '@shared/engine/actions/words'
import { toRequest } from '@shared/engine/command'
import { joined, say, signed, toned, type Phrase } from '@shared/engine/text/phrase'
import { ammoOf, ammoWords, reloadAp, whyNoReload } from '@shared/rules/lucky-stars/combat/ammo'
import { atStake } from '@shared/rules/lucky-stars/combat/ap'
import { attackCost, BLAST_SAVE } from '@shared/rules/lucky-stars/combat/attack'
import { attack, reload } from '@shared/rules/lucky-stars/combat/damage-commands'
import { exchangeOf, type Opening } from '@shared/rules/lucky-stars/combat/exchange'
import { shieldOf } from '@shared/rules/lucky-stars/combat/shields'
import {
  atk,
  damageType,
  damageWords,
  hasProperty,
  weaponAt,
  weaponsOf,
} from '@shared/rules/lucky-stars/combat/weapons'
import { isDown, standing } from '@shared/rules/lucky-stars/conditions/standing'
import { chanceToLead, exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { poolFor } from '@shared/rules/lucky-stars/dice/pool'
import { poolWords } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { luckyStars } from '@shared/rules/lucky-stars/rule-set'
import type { Weapon } from '@shared/rules/lucky-stars/sheet/sheet'
import { kindWords, propertyWords } from '@shared/rules/lucky-stars/sheet/typed-weapons'
import { worldOf } from '../../campaign/store'
import { send } from '../../campaign/writes'
import { useAmount } from '../../encounter/drag/amount'
import HitToken from '../../encounter/drag/HitToken.vue'
import type { RackedWeapon } from '../../encounter/drag/WeaponRack.vue'
import { useStars } from '../records'
import { useAttackTerms } from './attack-terms'
import AttackOptions from './AttackOptions.vue'

function openingOf(): Opening {
  const { exposed, surprise, badRange, obscured, cover } = useAttackTerms()
  return { exposed, surprise, badRange, obscured, cover }
}

/** The AP, and the ammunition if there is none. Neither stops the attack. */
function costWords(attacker: StarsCharacter, weapon: Weapon, place: number): Phrase {
  const { ap, why } = attackCost(worldOf(luckyStars), attacker, weapon)
  const cost = apWords(ap, attacker.state.ap)
  return joined([
    why ? joined([cost, why], ', ') : cost,
    ammoOf(attacker, place)?.die === 0 && toned('wound', 'out of ammo'),
    ...atStake(attacker, ap).map(({ words }) => toned('wound', words)),
  ])
}

function chanceWords(attacker: StarsCharacter, weapon: Weapon, target: StarsCharacter, called?: number): Phrase {
  const { advantage, luck, cover } = useAttackTerms()
  const world = worldOf(luckyStars)
  const shield = cover ? shieldOf(target)?.shield : undefined
  if (shield) return say`Hits the ${toned('armor', `shield (${shield.points})`)} unrolled`
  if (hasProperty(weapon, 'blast')) {
    const odds = luckyStars.actions.odds(world, target.id, BLAST_SAVE, attacker.id)
    return say`${toned('strong', exactPercent(odds))} to halve it, with AGI against ${BLAST_SAVE.against}`
  }
  const { offense, defense, surprised, exposed } = exchangeOf(world, attacker, weapon, target, openingOf())
  const [attacking, defending] = [poolFor(offense, advantage), poolFor(defense)]
  const odds = chanceToLead({ ...(called === undefined ? attacking : { dice: 0, bonus: called }), luck }, defending)
  const roll = `${called ?? poolWords(attacking)}${luck ? ' + Luck d4' : ''}${exposed ? ' (Δ)' : ''}`
  return joined([
    say`${toned('strong', exactPercent(odds))} to hit`,
    say`${roll} against ${toned('armor', poolWords(defending))}${surprised && ', surprised'}`,
  ])
}

function attackPreview(attacker: StarsCharacter, place: number, target: StarsCharacter, called?: number): Phrase {
  if (isDown(target)) return toned('quiet', `${target.name} is ${standing(target)}.`)
  const weapon = weaponAt(attacker, place)
  const nonLethal = weapon.nonLethal || useAttackTerms().nonLethal
  const kind = kindWords({ ...weapon, type: damageType(weapon), nonLethal })
  return joined([
    chanceWords(attacker, weapon, target, called),
    [damageWords(attacker, weapon, target), ...kind].join(' '),
    weapon.inflicts?.join(', '),
    costWords(attacker, weapon, place),
  ])
}

/** "Reload Flare pistol, for 2 AP" */
export function reloadWords(character: StarsCharacter, place: number): string {
  const [weapon, ammo] = [weaponAt(character, place), ammoOf(character, place)]
  const isCounted = ammo && character.state.initiative !== null
  return `Reload ${weapon.name}${isCounted ? `, for ${reloadAp(weapon, ammo)} AP` : ''}`
}

function ammoBadge(attacker: StarsCharacter, place: number): RackedWeapon['ammo'] {
  const ammo = ammoOf(attacker, place)
  if (!ammo) return undefined
  const reason = whyNoReload(attacker, place)
  return {
    text: ammo.die ? ammoWords(ammo).replace(' ', '') : '0',
    empty: !ammo.die,
    explain: `Ammo: ${ammoWords(ammo)}\n${reason ?? `${reloadWords(attacker, place)}.`}`,
    reload: reason ? undefined : () => send(reload, { who: attacker.id, weapon: place }),
  }
}

export function rackOf(attacker: StarsCharacter): RackedWeapon[] {
  const amount = useAmount()
  const terms = useAttackTerms()
  const { characters } = useStars()

  return weaponsOf(attacker).map((weapon, place) => {
    const isBlast = hasProperty(weapon, 'blast')
    const value = isBlast ? '✳' : signed(atk(attacker, weapon))
    const caption = damageWords(attacker, weapon)
    return {
      name: weapon.name,
      value,
      caption,
      explain: () => [weapon.name, isBlast ? [] : `ATK ${value}`, caption, propertyWords(weapon)].flat().join(' · '),
      ammo: ammoBadge(attacker, place),
      payload: {
        id: `weapon ${attacker.id} ${place}`,
        wielder: attacker.id,
        isBlast,
        look: () => ({ component: HitToken, props: { value, caption: weapon.name } }),
        request: (who) =>
          toRequest(attack, {
            attacker: attacker.id,
            weapon: place,
            who,
            total: amount.calledTotal(),
            nonLethal: terms.nonLethal || undefined,
            extreme: terms.extreme || undefined,
            opening: openingOf(),
            override: { advantage: terms.advantage, luck: terms.luck },
          }),
        preview(id) {
          const [striker, target] = [characters.get(attacker.id), characters.get(id)]
          return striker && target ? attackPreview(striker, place, target, amount.calledTotal()) : []
        },
        Options: () => h(AttackOptions, { attacker: attacker.id, weapon }),
      },
    }
  })
}
