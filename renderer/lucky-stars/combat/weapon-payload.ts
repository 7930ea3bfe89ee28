import { order } from '@shared/engine/command'
import { joined, say, signed, toned, type Phrase } from '@shared/engine/text/phrase'
import { atk, damageDie, damageTerms, exchangeOf, weaponsOf } from '@shared/rules/lucky-stars/combat/attack'
import { attack } from '@shared/rules/lucky-stars/combat/damage-commands'
import { isDown, standing } from '@shared/rules/lucky-stars/conditions/standing'
import { chanceToLead, exactPercent } from '@shared/rules/lucky-stars/dice/odds'
import { poolFor } from '@shared/rules/lucky-stars/dice/pool'
import { poolWords } from '@shared/rules/lucky-stars/dice/roll-outcomes'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { addUp, type Scored } from '@shared/rules/lucky-stars/sheet/scores'
import type { Weapon } from '@shared/rules/lucky-stars/sheet/sheet'
import { propertyWords } from '@shared/rules/lucky-stars/sheet/typed-weapons'
import { useAmount } from '../../encounter/drag/amount'
import HitToken from '../../encounter/drag/HitToken.vue'
import type { RackedWeapon } from '../../encounter/drag/WeaponRack.vue'
import { useStars } from '../records'
import AttackOptions from './AttackOptions.vue'
import { useAttackTerms } from './attack-terms'

/** "d8+2" */
export function damageWords(attacker: Scored, weapon: Weapon, target?: Scored): string {
  const added = addUp(damageTerms(attacker, weapon))
  return `d${damageDie(attacker, weapon, target)}${added ? signed(added) : ''}`
}

function oddsPreview(attacker: StarsCharacter, weapon: Weapon, target: StarsCharacter, called?: number): Phrase {
  if (isDown(target)) return toned('quiet', `${target.name} is ${standing(target)}.`)
  const { advantage, luck, exposed, surprise, nonLethal } = useAttackTerms()
  const { offense, defense, surprised, ...opening } = exchangeOf(attacker, weapon, target, { exposed, surprise })
  const [attacking, defending] = [poolFor(offense, advantage), poolFor(defense)]
  const odds = chanceToLead({ ...(called === undefined ? attacking : { dice: 0, bonus: called }), luck }, defending)
  const roll = `${called ?? poolWords(attacking)}${luck ? ' + Luck d4' : ''}${opening.exposed ? ' (Δ)' : ''}`
  const properties = propertyWords({ ...weapon, nonLethal: weapon.nonLethal || nonLethal })
  return joined([
    say`${toned('strong', exactPercent(odds))} to hit`,
    say`${roll} against ${toned('armor', poolWords(defending))}${surprised && ', surprised'}`,
    [damageWords(attacker, weapon, target), ...properties].join(' '),
  ])
}

export function rackOf(attacker: StarsCharacter): RackedWeapon[] {
  const amount = useAmount()
  const terms = useAttackTerms()
  const { characters } = useStars()

  return weaponsOf(attacker).map((weapon, place) => {
    const value = signed(atk(attacker, weapon))
    const caption = damageWords(attacker, weapon)
    return {
      name: weapon.name,
      value,
      caption,
      explain: [weapon.name, `ATK ${value}`, [caption, ...propertyWords(weapon)].join(' ')].join(' · '),
      payload: {
        id: `weapon ${attacker.id} ${place}`,
        wielder: attacker.id,
        look: () => ({ component: HitToken, props: { value, caption: weapon.name } }),
        order: (who) =>
          order(attack, {
            attacker: attacker.id,
            weapon: place,
            who,
            total: amount.calledTotal(),
            nonLethal: terms.nonLethal || undefined,
            extreme: terms.extreme || undefined,
            opening: { exposed: terms.exposed, surprise: terms.surprise },
            override: { advantage: terms.advantage, luck: terms.luck },
          }),
        preview(id) {
          const [striker, target] = [characters.get(attacker.id), characters.get(id)]
          return striker && target ? oddsPreview(striker, weapon, target, amount.calledTotal()) : []
        },
        Options: AttackOptions,
      },
    }
  })
}
