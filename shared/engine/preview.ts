import { NeedsPeople, type Ask } from './dice/question'
import { RealTable, type InputLog } from './dice/real-table'
import type { GameTypes } from './records'
import { Refusal } from './refusal'
import type { RuleSet } from './rule-set'
import { World, type Source } from './world'

export interface Preview<G extends GameTypes> {
  /** The records and reports as far as it got. */
  world: World<G>
  /** The dice, cards and decisions at which it stopped. Empty if it ran to the end. */
  asks: Ask[]
  refusal: string | null
}

const noChance = () => {
  throw new NeedsPeople([])
}

/**
 * Runs rules without keeping the result, up to the first die, card or decision that is not on `inputLog`.
 * It is the real table with every die in a player's hand, so it cannot differ from the real result.
 */
export function runPreview<G extends GameTypes>(
  rules: RuleSet<G>,
  source: Source<G>,
  act: (world: World<G>) => void,
  inputLog: InputLog = {},
): Preview<G> {
  const table = new RealTable(
    { ...inputLog },
    { die: noChance, card: noChance },
    { roll: () => true, flip: () => true },
  )
  const world = new World(rules, source, table, 0)
  try {
    act(world)
    return { world, asks: [], refusal: null }
  } catch (stop) {
    if (stop instanceof NeedsPeople) return { world, asks: stop.asks, refusal: null }
    if (stop instanceof Refusal) return { world, asks: [], refusal: stop.message }
    throw stop
  }
}
