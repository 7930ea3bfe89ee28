import { judge, type Result } from './dice'
import { diceFor, type Pool } from './pool'

export interface Fall {
  die: number
  doubleOnes: boolean
  chance: number
}

/** The chance that the best die or pair of `dice` is worth at most `most`: no higher face, and no pair above half of it. */
function bestIsAtMost(most: number, dice: number): number {
  const faces = Math.min(most, 10)
  const repeatable = Math.min(faces, Math.floor(most / 2))
  let chance = 0
  // `ways` counts the ways for exactly `singles` of the dice to show different faces that may not repeat.
  for (let singles = 0, ways = 1; singles <= dice && ways > 0; singles++) {
    chance += ways * 0.1 ** singles * (repeatable / 10) ** (dice - singles)
    ways *= ((dice - singles) * (faces - repeatable - singles)) / (singles + 1)
  }
  return chance
}

const knownFalls = new Map<number, readonly Fall[]>()

/** Every way that the dice can fall with this many boons (or, below 0, banes), with its exact chance. */
export function falls(net: number): readonly Fall[] {
  const all = knownFalls.get(net) ?? workOutFalls(net)
  knownFalls.set(net, all)
  return all
}

function workOutFalls(net: number): Fall[] {
  const dice = diceFor(net)
  const upTo = (count: number) => Array.from({ length: count }, (_, i) => i + 1)
  if (net >= 0) {
    const all = upTo(20).map((die) => ({
      die,
      doubleOnes: false,
      chance: bestIsAtMost(die, dice) - bestIsAtMost(die - 1, dice),
    }))
    return all.filter(({ die }) => die <= 10 || (net > 0 && die % 2 === 0))
  }
  const lowestIs = (die: number) => ((11 - die) / 10) ** dice - ((10 - die) / 10) ** dice
  const loneOne = dice * 0.1 * 0.9 ** (dice - 1)
  return [
    { die: 1, doubleOnes: true, chance: lowestIs(1) - loneOne },
    ...upTo(10).map((die) => ({ die, doubleOnes: false, chance: die === 1 ? loneOne : lowestIs(die) })),
  ]
}

export type Odds = Record<Result, number>

type Rolls = Pick<Pool, 'bonus' | 'net' | 'failsBy'>

export interface TnChance {
  tn: number
  chance: number
}

/** For a TN that is itself still to be rolled. */
export function oddsAgainst(pool: Rolls, tns: readonly TnChance[]): Odds {
  const odds = { 'critical success': 0, success: 0, failure: 0, 'critical failure': 0 }
  if (pool.failsBy) return { ...odds, failure: 1 }
  for (const { die, doubleOnes, chance } of falls(pool.net)) {
    for (const against of tns) odds[judge(die + pool.bonus, against.tn, doubleOnes).result] += chance * against.chance
  }
  return odds
}

export const oddsOf = (pool: Rolls, tn: number) => oddsAgainst(pool, [{ tn, chance: 1 }])

export const passing = (odds: Odds) => odds.success + odds['critical success']

export const chanceToPass = (pool: Rolls, tn: number) => passing(oddsOf(pool, tn))
