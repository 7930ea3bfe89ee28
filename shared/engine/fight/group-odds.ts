import { SeededDice, seededTable } from '../dice/seeded-table'
import type { Id } from '../records'
import { Refusal } from '../refusal'
import type { RuleSet } from '../rule-set'
import { World, type Source } from '../world'
import { attackTogether, type GroupAttack } from './group-attack'

/** Enough to put a chance within about five points. */
const RUNS = 400

export interface GroupOdds {
  /** The hits to expect, and the chance that the target goes down. */
  hits: number
  drop: number
}

/**
 * Each hit changes what the next one meets, so the odds come from playing the attack many times on seeded dice.
 * It yields the estimate for each target after every run, so that a caller can spread the work out.
 */
export function* groupOdds(rules: RuleSet, source: Source, attack: GroupAttack): Generator<Map<Id, GroupOdds>> {
  const totals = new Map(attack.who.map((id) => [id, { hits: 0, drops: 0 }]))
  for (let run = 1; run <= RUNS; run++) {
    try {
      const world = new World(rules, source, seededTable(new SeededDice(run)), 0)
      for (const { target, hits, down } of attackTogether(world, attack)) {
        const total = totals.get(target)
        if (total) totals.set(target, { hits: total.hits + hits, drops: total.drops + Number(down !== null) })
      }
    } catch (refusal) {
      if (refusal instanceof Refusal) return
      throw refusal
    }
    yield new Map([...totals].map(([id, { hits, drops }]) => [id, { hits: hits / run, drop: drops / run }]))
  }
}
