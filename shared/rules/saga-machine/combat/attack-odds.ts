import { outcomesOf } from '../../../engine/outcome'
import { runPreview } from '../../../engine/preview'
import type { Source } from '../../../engine/world'
import { judge } from '../dice/dice'
import { falls } from '../dice/odds'
import { poolFor } from '../dice/pool'
import { withOverride } from '../dice/situations'
import { defenseTns } from '../dice/test-odds'
import type { Saga, SagaCharacter } from '../game'
import { sagaMachine } from '../rule-set'
import { isDown } from '../sheet/scores'
import { attackTest, hitsOf, type Attack } from './attack'
import { takeHit, type Hit } from './damage'
import { harmed } from './damage-outcomes'

export interface AttackOdds {
  hit: number
  grave: number
  /** Of death, or for a minion of going out, whatever the cards. */
  kill: number
}

/** Takes the hits for real, each up to its card or collapse test. */
function aftermath(source: Source<Saga>, target: SagaCharacter, hits: Hit[]) {
  const { world } = runPreview(sagaMachine, source, (ahead) =>
    ahead.table.together(hits, (hit) => takeHit(ahead, target.id, hit)),
  )
  return {
    grave: outcomesOf(harmed, world.reports).some(({ kind, value }) => kind === 'grave' && value > 0),
    kill: isDown(world.character(target.id)) && !isDown(target),
  }
}

/** Exact, over every way that the dice can fall, the target's Defense roll included if that is still to come. */
export function attackOdds(
  source: Source<Saga>,
  attacker: SagaCharacter,
  target: SagaCharacter,
  { weapon, pointBlank, called, override }: Omit<Attack, 'who' | 'target'>,
): AttackOdds {
  const odds = { hit: 0, grave: 0, kill: 0 }
  const pool = poolFor(attacker, withOverride(attackTest(weapon, target, 0, pointBlank), override))
  if (pool.failsBy) return odds
  const rolls = called
    ? [{ die: called.total - pool.bonus, doubleOnes: pool.net < 0 && called.ticks.includes('doubleOnes'), chance: 1 }]
    : falls(pool.net)

  const known = new Map<string, ReturnType<typeof aftermath>>()
  for (const { tn, chance: ofTn } of defenseTns(target, 'defense')) {
    for (const { die, doubleOnes, chance } of rolls) {
      const test = judge(die + pool.bonus, tn, doubleOnes)
      const hits = hitsOf(attacker, weapon, test)
      if (!hits.length) continue
      const name = `${test.result} ${test.margin}`
      const after = known.get(name) ?? aftermath(source, target, hits)
      known.set(name, after)
      odds.hit += ofTn * chance
      if (after.grave) odds.grave += ofTn * chance
      if (after.kill) odds.kill += ofTn * chance
    }
  }
  return odds
}
