import { sum } from '../engine/dice/table'
import { laneKey } from '../engine/records/plan'
import { counted, percent } from '../engine/text/phrase'
import type { Fix } from './fixes'
import { FIRST_RUNS, Forecaster, type Forecast } from './forecast'
import { fixPlan } from './plan-commands'
import { problemsOf, type Problem } from './problems'
import type { Simulation } from './simulation'

/** A fix that has been tried, and what it does for the patient: "Fit in 6 days". */
export interface Offer extends Fix {
  effect: string
}

/** A smaller difference than this, in days, is as likely to be luck. */
export const NOTICEABLE = 0.05
/** How many days a provision has to save, to be offered beside a fix that asks for nothing. */
const WORTH_PROVIDING = 1

/** How a plan turns out on the seeds that every plan is tried on. */
export interface Verdict {
  forecast: Forecast
  problems: Problem[]
  /** The party's days of being unfit. */
  cost: number
}

export function verdictOn(simulation: Simulation): Verdict {
  const forecast = new Forecaster(simulation).runUpTo(FIRST_RUNS).forecast()
  const cost = sum([...forecast.outlooks.values()].map(({ cost }) => cost))
  return { forecast, problems: problemsOf(simulation, forecast), cost }
}

/** The fix is taken by the very command that its button sends. */
export const withFix = (simulation: Simulation, fix: Fix): Simulation =>
  simulation.after((world) => fixPlan.run(world, fixPlan.input.parse(fix)))

function effectOn({ lane }: Problem, { outlooks, unmet }: Forecast): string {
  const { half = null, most = null, danger = 0 } = outlooks.get(lane.who ?? 0) ?? {}
  const risk = danger ? `, ${percent(danger)} risk of danger` : ''
  if (half !== null) return `Fit in ${counted(half, 'day')}${most === null ? ', or never' : ''}${risk}`
  // Something else keeps the patient from being fit, so this speaks of the one need.
  const left = unmet.get(laneKey(lane)) ?? 0
  return `${left === 1 ? 'Still not fit' : left ? `${percent(1 - left)} to mend this` : 'Mends this'}${risk}`
}

const beats = (a: Verdict, b: Verdict) =>
  a.cost < b.cost - NOTICEABLE || (a.cost <= b.cost + NOTICEABLE && a.problems.length < b.problems.length)

type Trial = Verdict & { fix: Fix }

/** Of those that are as good as the best, the one that leaves the fewest problems, and then the first. */
function bestOf(trials: Trial[]): Trial[] {
  const least = Math.min(...trials.map(({ cost }) => cost))
  const good = trials.filter(({ cost }) => cost <= least + NOTICEABLE)
  return good.sort((a, b) => a.problems.length - b.problems.length).slice(0, 1)
}

/**
 * Of the fixes that remove a problem and do better than the plan as it is (`now`): the best change to the plan, then
 * each kind of provision that does better still.
 */
export function offersFor(simulation: Simulation, now: Verdict, problem: Problem): Offer[] {
  const helpful = problem.fixes
    .map((fix): Trial => ({ fix, ...verdictOn(withFix(simulation, fix)) }))
    .filter((trial) => !trial.problems.some(({ key }) => key === problem.key))
    .filter((trial) => problem.stopsAdvance ?? beats(trial, now))
  const changes = bestOf(helpful.filter(({ fix }) => !fix.provides))
  const bar = (changes[0]?.cost ?? Infinity) - WORTH_PROVIDING
  const provisions = Map.groupBy(
    helpful.filter(({ fix, cost }) => fix.provides && cost < bar),
    ({ fix }) => fix.provides?.what,
  )
  return [...changes, ...[...provisions.values()].flatMap(bestOf)].map(({ fix, forecast }) => ({
    ...fix,
    effect: effectOn(problem, forecast),
  }))
}
