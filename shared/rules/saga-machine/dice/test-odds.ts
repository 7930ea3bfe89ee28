import { isVehicle } from '../../../engine/bodies'
import type { Id } from '../../../engine/records'
import { defenseModifiers, SCORE_OF, type DefenseTn } from '../combat/defense'
import type { SagaCharacter, SagaWorld } from '../game'
import { opponentIn, specFor } from './called-tests'
import type { Notation } from './notation'
import { falls, oddsAgainst, type Odds, type TnChance } from './odds'
import { netOf, poolFor, type Pool } from './pool'
import { withOverride } from './situations'
import type { TestOverride } from './tests'

/** The character's TN for the round, or outside a fight every TN that a Defense roll could give. */
export function defenseTns(character: SagaCharacter, which: DefenseTn): TnChance[] {
  const { defenseRoll } = character.state
  if (defenseRoll) return [{ tn: defenseRoll[which], chance: 1 }]
  const score = SCORE_OF[which](character)
  if (isVehicle(character)) return [{ tn: score, chance: 1 }]
  return falls(netOf(defenseModifiers(character))).map(({ die, chance }) => ({ tn: die + score, chance }))
}

export const totalsOf = ({ failsBy, net, bonus }: Pool): TnChance[] =>
  failsBy ? [{ tn: 0, chance: 1 }] : falls(net).map(({ die, chance }) => ({ tn: Math.max(0, die + bonus), chance }))

function tnsOf({ versus, tn }: Notation, opponent: () => SagaCharacter, override?: TestOverride): TnChance[] {
  if (!versus) return [{ tn, chance: 1 }]
  if (typeof versus === 'string') return defenseTns(opponent(), versus)
  return totalsOf(poolFor(opponent(), withOverride(specFor(opponent(), versus, 0), override)))
}

/** The chance of each result of a test that has been called for, over everything that an opponent could roll. */
export function testOdds(
  world: SagaWorld,
  who: Id,
  test: Notation,
  opponent: Id | null = null,
  override?: TestOverride,
  opponentsOverride?: TestOverride,
): Odds {
  const character = world.character(who)
  const pool = poolFor(character, withOverride(specFor(character, test, test.tn), override))
  return oddsAgainst(
    pool,
    tnsOf(test, () => opponentIn(world, { opponent }, [who]), opponentsOverride),
  )
}
