import type { Id } from '../engine/records'
import { Field } from './field'
import { FULL_RUNS } from './figures'
import { Run } from './run'

/** The search goes no higher. */
export const MOST_TRIED = 100
/** A count is judged early once its deaths are this many standard errors from the risk. */
const SURE = 3
const FEWEST_RUNS = 20

export interface HowMany {
  /** 0 if even one is too many. */
  most: number
  /** It is as high as the search goes. */
  orMore: boolean
}

/** Whether the chance of any death is within `risk`. A close call takes every run, and so agrees with the forecast. */
function* isWithin(field: Field, risk: number): Generator<void, boolean> {
  let deaths = 0
  for (let runs = 1; runs <= FULL_RUNS; runs++) {
    if (new Run(field, runs - 1).play().fates.some(({ died }) => died)) deaths++
    const over = deaths - risk * runs
    // The 1 allows for so few deaths that they are not yet spread as a bell.
    if (runs >= FEWEST_RUNS && Math.abs(over) > SURE * Math.sqrt(runs * risk * (1 - risk)) + 1) return over < 0
    if (deaths > risk * FULL_RUNS) return false
    if (deaths + FULL_RUNS - runs <= risk * FULL_RUNS) return true
    yield
  }
  return true
}

/** The most of one line's creature that keeps the chance of any death within `risk`. It yields after each run. */
export function* howMany({ rules, tactics, fight }: Field, line: Id, risk: number): Generator<void, HowMany> {
  const fieldWith = (count: number) => {
    const groups = fight.groups.map((group) => (group.id === line ? { ...group, count } : group))
    return new Field(rules, tactics, { ...fight, groups })
  }
  let [safe, deadly] = [0, Infinity]
  while (deadly - safe > 1 && safe < MOST_TRIED) {
    const count = deadly === Infinity ? Math.min(MOST_TRIED, 2 * safe + 2) : Math.ceil((safe + deadly) / 2)
    if (yield* isWithin(fieldWith(count), risk)) safe = count
    else deadly = count
  }
  return { most: safe, orMore: safe === MOST_TRIED }
}
