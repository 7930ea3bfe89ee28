import type { Id } from '../../engine/records'
import type { SagaCharacter, SagaWorld } from './game'
import { guardModifiers, SCORE_OF, type GuardTn } from './guard'
import type { Notation } from './notation'
import { falls, oddsAgainst, type Odds, type TnChance } from './odds'
import { netOf, poolFor, type Pool } from './pool'
import { opponentIn, specFor } from './posed-tests'
import { withRuling } from './situations'
import type { TestRuling } from './tests'

/** Her TN for the round, or outside a fight every TN that her Defense roll could give. */
export function guardTns(character: SagaCharacter, which: GuardTn): TnChance[] {
  const { guard } = character.state
  if (guard) return [{ tn: guard[which], chance: 1 }]
  const score = SCORE_OF[which](character)
  return falls(netOf(guardModifiers(character))).map(({ die, chance }) => ({ tn: die + score, chance }))
}

const totalsOf = ({ failsBy, net, bonus }: Pool): TnChance[] =>
  failsBy ? [{ tn: 0, chance: 1 }] : falls(net).map(({ die, chance }) => ({ tn: Math.max(0, die + bonus), chance }))

function tnsOf({ versus, tn }: Notation, opponent: () => SagaCharacter, ruling?: TestRuling): TnChance[] {
  if (!versus) return [{ tn, chance: 1 }]
  if (typeof versus === 'string') return guardTns(opponent(), versus)
  return totalsOf(poolFor(opponent(), withRuling(specFor(opponent(), versus, 0), ruling)))
}

/** The chance of each result of a test that has been called for, over everything that an opponent could roll. */
export function testOdds(
  world: SagaWorld,
  who: Id,
  test: Notation,
  opponent: Id | null = null,
  ruling?: TestRuling,
  opponentsRuling?: TestRuling,
): Odds {
  const character = world.character(who)
  const pool = poolFor(character, withRuling(specFor(character, test, test.tn), ruling))
  return oddsAgainst(
    pool,
    tnsOf(test, () => opponentIn(world, { opponent }, [who]), opponentsRuling),
  )
}
