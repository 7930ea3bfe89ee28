import { outcome } from '../../../engine/outcome'
import { joined, plain, say, toned } from '../../../engine/text/phrase'
import { figure, shownDice, sumWords, termWords, type Roll } from '../dice/roll-outcomes'
import type { Term } from '../sheet/scores'

export interface Attacked {
  /** The attacker's, then the defender's. */
  rolls: [Roll, Roll]
  weapon: string
  margin: number
  /** The target's Δ conditions, and whether their advantage was taken. */
  exposers: string[]
  exposed: boolean
  surprised: boolean
  /** Whether surprise was the GM's to say. */
  surprisable: boolean
  /** Null for a miss. */
  damage: { dice: number; sides: number; faces: number[]; terms: Term[]; amount: number } | null
}

export const attacked = outcome<Attacked>(
  'attacked',
  ({ rolls: [offense, defense], weapon, damage, surprised }, people) => {
    const sentence = say`${people.name(offense.who)} ${damage ? 'hits' : 'misses'} ${people.name(defense.who)} with ${weapon}`
    const thrown = damage?.faces.length ? ` (${damage.faces.join(', ')})` : ''
    return {
      kind: 'roll',
      text: say`${sentence}: ${figure(offense.total)} against ${figure(defense.total)}${damage ? `, for ${damage.amount} damage` : ''}`,
      detail: joined([
        say`${sumWords(offense)} against ${sumWords(defense)}${surprised && ', surprised'}`,
        damage &&
          say`${damage.dice}d${damage.sides}${thrown}${termWords(damage.terms)} = ${toned('strong', damage.amount)}`,
      ]),
      dice: shownDice(6, offense.faces),
      // Anyone can see a blow land. The totals are the GM's.
      seen: plain(sentence),
    }
  },
)
