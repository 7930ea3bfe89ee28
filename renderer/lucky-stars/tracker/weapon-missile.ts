import { order } from '@shared/api/command'
import { joined, say, signed, toned, type Phrase } from '@shared/engine/phrase'
import { atk, damageDie, damageTerms, exchangeOf, weaponsOf } from '@shared/rules/lucky-stars/attack'
import { attack } from '@shared/rules/lucky-stars/commands/damage'
import type { StarsCharacter } from '@shared/rules/lucky-stars/game'
import { chanceToLead, exactPercent } from '@shared/rules/lucky-stars/odds'
import { poolWords } from '@shared/rules/lucky-stars/outcomes/rolls'
import { poolFor } from '@shared/rules/lucky-stars/pool'
import { addUp, type Scored } from '@shared/rules/lucky-stars/scores'
import type { Weapon } from '@shared/rules/lucky-stars/sheet'
import { isDown, standing } from '@shared/rules/lucky-stars/standing'
import { propertyWords } from '@shared/rules/lucky-stars/typed-weapons'
import { useAmount } from '../../encounter/amount'
import HitToken from '../../encounter/HitToken.vue'
import type { RackedWeapon } from '../../encounter/WeaponRack.vue'
import { useStars } from '../records'
import AttackOptions from './AttackOptions.vue'
import { useStrike } from './strike'

/** "d8+2" */
export function damageWords(attacker: Scored, weapon: Weapon, target?: Scored): string {
  const added = addUp(damageTerms(attacker, weapon))
  return `d${damageDie(attacker, weapon, target)}${added ? signed(added) : ''}`
}

function oddsPreview(attacker: StarsCharacter, weapon: Weapon, target: StarsCharacter, called?: number): Phrase {
  if (isDown(target)) return toned('quiet', `${target.name} is ${standing(target)}.`)
  const { advantage, luck, exposed, surprise, nonLethal } = useStrike()
  const { offense, defense, surprised, ...opening } = exchangeOf(attacker, weapon, target, { exposed, surprise })
  const [hers, theirs] = [poolFor(offense, advantage), poolFor(defense)]
  const odds = chanceToLead({ ...(called === undefined ? hers : { dice: 0, bonus: called }), luck }, theirs)
  const roll = `${called ?? poolWords(hers)}${luck ? ' + Luck d4' : ''}${opening.exposed ? ' (Δ)' : ''}`
  const properties = propertyWords({ ...weapon, nonLethal: weapon.nonLethal || nonLethal })
  return joined([
    say`${toned('strong', exactPercent(odds))} to hit`,
    say`${roll} against ${toned('armor', poolWords(theirs))}${surprised && ', surprised'}`,
    [damageWords(attacker, weapon, target), ...properties].join(' '),
  ])
}

export function rackOf(attacker: StarsCharacter): RackedWeapon[] {
  const amount = useAmount()
  const strike = useStrike()
  const { characters } = useStars()

  return weaponsOf(attacker).map((weapon, place) => {
    const value = signed(atk(attacker, weapon))
    const caption = damageWords(attacker, weapon)
    return {
      name: weapon.name,
      value,
      caption,
      explain: [weapon.name, `ATK ${value}`, [caption, ...propertyWords(weapon)].join(' ')].join(' · '),
      missile: {
        id: `weapon ${attacker.id} ${place}`,
        wielder: attacker.id,
        look: () => ({ component: HitToken, props: { value, caption: weapon.name } }),
        order: (who) =>
          order(attack, {
            attacker: attacker.id,
            weapon: place,
            who,
            total: amount.calledTotal(),
            nonLethal: strike.nonLethal || undefined,
            extreme: strike.extreme || undefined,
            opening: { exposed: strike.exposed, surprise: strike.surprise },
            ruling: { advantage: strike.advantage, luck: strike.luck },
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
