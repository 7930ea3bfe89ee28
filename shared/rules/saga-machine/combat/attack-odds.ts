import { outcomesOf } from '../../../engine/outcome'
import { runPreview } from '../../../engine/preview'
import type { Id } from '../../../engine/records'
import type { Source } from '../../../engine/world'
import { judge } from '../dice/dice'
import { falls } from '../dice/odds'
import { poolFor } from '../dice/pool'
import { withOverride } from '../dice/situations'
import { defenseTns } from '../dice/test-odds'
import { isSuccess } from '../dice/tests'
import type { Saga, SagaCharacter } from '../game'
import { sagaMachine } from '../rule-set'
import { isDown } from '../sheet/scores'
import type { Weapon } from '../sheet/sheet'
import { asFired, attackTest, consequencesOf, tnAttackedBy, type Attack } from './attack'
import { harmed } from './damage-outcomes'

export interface AttackOdds {
  hit: number
  grave: number
  /** Of death, or for a minion of going out, whatever the cards. */
  kill: number
}

/** Takes the hits for real, each up to its card or collapse test. */
function aftermath(
  source: Source<Saga>,
  who: Id,
  weapon: Weapon,
  target: SagaCharacter,
  test: ReturnType<typeof judge>,
) {
  const { world } = runPreview(sagaMachine, source, (ahead) =>
    ahead.table.together(consequencesOf(ahead, who, weapon, target.id, test), (part) => part()),
  )
  return {
    grave: outcomesOf(harmed, world.reports).some(
      ({ who, kind, value }) => who === target.id && kind === 'grave' && value > 0,
    ),
    kill: isDown(world.character(target.id)) && !isDown(target),
  }
}

/** Exact, over every way that the dice can fall, the target's Defense roll included if that is still to come. */
export function attackOdds(
  source: Source<Saga>,
  attacker: SagaCharacter,
  target: SagaCharacter,
  { weapon: held, single, others = [], pointBlank, called, override }: Omit<Attack, 'who' | 'target'>,
): AttackOdds {
  const odds = { hit: 0, grave: 0, kill: 0 }
  const weapon = asFired(held, single)
  const caught = [target, ...others.flatMap((id) => source.characters(id) ?? [])]
  const pool = poolFor(attacker, withOverride(attackTest(weapon, caught, 0, pointBlank), override))
  if (pool.failsBy) return odds
  const rolls = called
    ? [{ die: called.total - pool.bonus, doubleOnes: pool.net < 0 && called.ticks.includes('doubleOnes'), chance: 1 }]
    : falls(pool.net)

  const known = new Map<string, ReturnType<typeof aftermath>>()
  for (const { tn, chance: ofTn } of defenseTns(target, tnAttackedBy(weapon))) {
    for (const { die, doubleOnes, chance } of rolls) {
      const test = judge(die + pool.bonus, tn, doubleOnes)
      if (!isSuccess(test)) continue
      const name = `${test.result} ${test.margin}`
      const after = known.get(name) ?? aftermath(source, attacker.id, weapon, target, test)
      known.set(name, after)
      odds.hit += ofTn * chance
      if (after.grave) odds.grave += ofTn * chance
      if (after.kill) odds.kill += ofTn * chance
    }
  }
  return odds
}
