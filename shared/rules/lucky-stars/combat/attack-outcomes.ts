import { outcome } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { joined, plain, say, toned, type Phrase } from '../../../engine/text/phrase'
import { COMMON_ACTIONS } from '../actions/common-actions'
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
  /** The other tick boxes, and whether they apply. Lines from before these were kept lack them. */
  ranged?: boolean
  badRange?: boolean
  obscured?: number
  coverable?: boolean
  cover?: boolean
  /** Null for a miss, and for a trip or the like. */
  damage: DamageRoll | null
}

interface DamageRoll {
  dice: number
  sides: number
  faces: number[]
  terms: Term[]
  amount: number
}

const damageSum = ({ dice, sides, faces, terms, amount }: DamageRoll) =>
  say`${dice}d${sides}${faces.length > 0 && ` (${faces.join(', ')})`}${termWords(terms)} = ${toned('strong', amount)}`

/** A trip or a disarm that hits still has a contest to win. */
function attackWords(attacker: string, target: string, weapon: string, hits: boolean): Phrase {
  if (!COMMON_ACTIONS.some(({ name }) => name === weapon))
    return say`${attacker} ${hits ? 'hits' : 'misses'} ${target} with ${weapon}`
  return hits
    ? say`${attacker} gets past ${target}’s defense`
    : say`${attacker} fails to ${weapon.toLowerCase()} ${target}`
}

export const attacked = outcome<Attacked>(
  'attacked',
  ({ rolls: [offense, defense], weapon, margin, damage, surprised }, people) => {
    const sentence = attackWords(people.name(offense.who), people.name(defense.who), weapon, margin > 0)
    return {
      kind: 'roll',
      text: say`${sentence}: ${figure(offense.total)} against ${figure(defense.total)}${damage ? `, for ${damage.amount} damage` : ''}`,
      detail: joined([
        say`${sumWords(offense)} against ${sumWords(defense)}${surprised && ', surprised'}`,
        damage && damageSum(damage),
      ]),
      dice: shownDice(6, offense.faces),
      // Anyone can see a blow land. The totals are the GM's.
      seen: plain(sentence),
    }
  },
)

/** An attack that needs no roll to hit: one on a `target`'s shield, or a blast. */
export const struckUnrolled = outcome<{ who: Id; weapon: string; target: Id | null; damage: DamageRoll }>(
  'struckUnrolled',
  ({ who, weapon, target, damage }, people) => {
    const sentence = `${people.name(who)} ${target ? `hits ${people.name(target)}’s shield with` : 'sets off'} ${weapon}`
    return {
      kind: 'roll',
      text: [`${sentence}, for ${damage.amount} damage`],
      detail: damageSum(damage),
      dice: shownDice(damage.sides, damage.faces),
      seen: sentence,
    }
  },
)
