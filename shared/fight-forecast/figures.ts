import { z } from 'zod'
import { Counts } from '../downtime/counts'
import { sum } from '../engine/dice/table'
import type { Id } from '../engine/records'
import { idField } from '../engine/records/fields'
import type { Fate, Result } from './run'

export const FULL_RUNS = 2_000
/** The runs are shared among at most so many threads. */
export const MOST_SHARES = 4

/** A run, with the days that the party then needed, if it was followed through downtime and had a survivor. */
export interface Played extends Result {
  seed: number
  days: number | null
}

/** Some runs of one fight. */
export interface Sample {
  party: { id: Id; name: string; unarmed?: boolean }[]
  results: Played[]
}

export const joined = (samples: readonly Sample[]): Sample => ({
  party: samples[0]?.party ?? [],
  results: samples.flatMap(({ results }) => results),
})

const quantileField = z.number().nullable()
/** The values that one run in ten, half of them and nine in ten do not exceed. Null is never. */
const spreadSchema = z.object({ low: quantileField, median: quantileField, high: quantileField })
export type Spread = z.infer<typeof spreadSchema>

const chanceField = z.number().min(0).max(1)

/** `win`, `loss` and `cutOff` add up to 1. */
export const forecastSchema = z.object({
  runs: z.number(),
  win: chanceField,
  loss: chanceField,
  cutOff: chanceField,
  anyDrop: chanceField,
  anyImpairment: chanceField,
  anyDeath: chanceField,
  /** Every party member dies. */
  wipe: chanceField,
  party: z.array(
    z.object({ id: idField, name: z.string(), drop: chanceField, impairment: chanceField, death: chanceField }),
  ),
  /** The names of those in the party who have nothing to attack with. */
  unarmed: z.array(z.string()),
  rounds: spreadSchema,
  /** Until every survivor is fit, in the runs that were followed so far. Null if none of those had a survivor. */
  days: spreadSchema.extend({ runs: z.number() }).nullable(),
  /** The seeds of two runs to watch. */
  examples: z.object({ typical: z.number(), bad: z.number() }),
})
export type FightForecast = z.infer<typeof forecastSchema>

function spreadOf(values: readonly number[]): Spread {
  const counts = new Counts()
  for (const value of values) counts.add(value)
  const at = (share: number) => counts.quantile(share, values.length)
  return { low: at(0.1), median: at(0.5), high: at(0.9) }
}

/** Puts runs in order from the best for the party to the worst: by deaths, then defeat, then those who dropped. */
function badness({ ending, fates }: Result): number {
  const each = fates.map(({ died, dropped, impaired, harm }) =>
    died ? 1e6 : 1e3 * Number(dropped) + 1e2 * Number(impaired) + Math.min(99, harm),
  )
  return sum(each) + (ending === 'won' ? 0 : 1e5)
}

/** The order of the runs makes no difference, so they can be played apart and brought together. */
export function figuresOf({ party, results }: Sample): FightForecast {
  const runs = results.length
  const days = results.map((result) => result.days).filter((count) => count !== null)
  const chance = (holds: (result: Result) => unknown) => results.filter(holds).length / runs
  const ofAnyone = (what: keyof Fate) => chance(({ fates }) => fates.some((fate) => fate[what]))
  const ranked = results
    .map((result) => ({ seed: result.seed, by: badness(result) }))
    .sort((a, b) => a.by - b.by || a.seed - b.seed)
  const seedAt = (share: number) => ranked[Math.floor(share * runs)]?.seed ?? 0
  return {
    runs,
    win: chance(({ ending }) => ending === 'won'),
    loss: chance(({ ending }) => ending === 'lost'),
    cutOff: chance(({ ending }) => ending === 'cutOff'),
    anyDrop: ofAnyone('dropped'),
    anyImpairment: ofAnyone('impaired'),
    anyDeath: ofAnyone('died'),
    wipe: chance(({ fates }) => fates.every(({ died }) => died)),
    party: party.map(({ id, name }, i) => {
      const own = (what: keyof Fate) => chance(({ fates }) => fates[i]?.[what])
      return { id, name, drop: own('dropped'), impairment: own('impaired'), death: own('died') }
    }),
    unarmed: party.flatMap(({ name, unarmed }) => (unarmed ? name : [])),
    rounds: spreadOf(results.map(({ rounds }) => rounds)),
    days: days.length ? { ...spreadOf(days), runs: days.length } : null,
    examples: { typical: seedAt(0.5), bad: seedAt(0.95) },
  }
}
