import { known, type CheckResult } from '../../../engine/actions/rules'
import type { Check } from '../../../engine/actions/schema'
import type { Id } from '../../../engine/records'
import { refuse } from '../../../engine/refusal'
import { attackTest } from '../combat/attack'
import { meetDefense } from '../combat/defense'
import { oddsAgainst, passing } from '../dice/odds'
import { poolFor, type TestSpec } from '../dice/pool'
import { defenseTns, totalsOf } from '../dice/test-odds'
import { checkResultOf, rollAgainstEach, rollTest } from '../dice/tests'
import type { SagaWorld } from '../game'
import { STATS } from '../names'

const plainTest = ({ stat, skill }: Omit<Check, 'against'>): TestSpec => ({
  stat: known(STATS, stat, 'stat'),
  skill,
  tn: 0,
})

/** A check against Defense or Willpower is an attack, with the boons and banes of one. */
function testOf(world: SagaWorld, check: Check, others: readonly Id[]): TestSpec {
  const spec = plainTest(check)
  if (typeof check.against !== 'string') return spec
  const weapon = { stat: spec.stat, skill: check.skill ?? '', willpower: check.against === 'willpower' }
  return attackTest(
    weapon,
    others.map((id) => world.character(id)),
    0,
  )
}

/** One roll, held against each of the others. A check against a number may have nobody on its other side. */
export function checkAgainstEach(
  world: SagaWorld,
  who: Id,
  check: Check,
  others: readonly Id[],
  what: string,
): CheckResult[] {
  const { against } = check
  if (!others.length && typeof against !== 'number') refuse(`${what} needs someone to be rolled against.`)
  const key = world.table.key(who, 'test')
  const sides = others.map((other) => {
    if (typeof against === 'number') return { tn: against }
    if (typeof against === 'object') {
      return {
        other,
        tn: Math.max(0, rollTest(world, other, 'test', { ...plainTest(against), setsTn: true }).total ?? 0),
      }
    }
    const met = meetDefense(world, others.length > 1 ? `${key} at ${other}` : key, who, other, against)
    return { other, tn: met.tn, met }
  })
  const tns = sides.length ? sides : [{ tn: Number(against) }]
  const blow = typeof against === 'string'
  const context = { key, blow, what: blow || !what ? what : `${what} test` }
  return rollAgainstEach(world, who, 'test', testOf(world, check, others), tns, context).map(checkResultOf)
}

export function chanceOfCheck(world: SagaWorld, who: Id, check: Check, other: Id | null): number {
  const { against } = check
  const opponent = world.character(other ?? who)
  const tns =
    typeof against === 'number'
      ? [{ tn: against, chance: 1 }]
      : typeof against === 'string'
        ? defenseTns(opponent, against)
        : totalsOf(poolFor(opponent, plainTest(against)))
  return passing(oddsAgainst(poolFor(world.character(who), testOf(world, check, other === null ? [] : [other])), tns))
}
