import { sum } from '../../engine/dice/table'
import { LIMITS } from '../../engine/records/limits'
import { laneKey, type Block } from '../../engine/records/plan'
import { leftUnmended } from '../forecast'
import type { Schedule } from '../schedule'
import type { Simulation, Watcher } from '../simulation'
import { blocksFor, type Choice, type Job } from './jobs'
import { keenChoices, movesFor, plainChoices, type Choices } from './moves'

/** Plans are sifted on a few runs, and the last ones standing compared on more. */
const SIFTING_RUNS = 80
export const DECIDING_RUNS = 400
/** How much may be played in searching, in days of one character's. It is not a time, so the plan is always the same. */
const EFFORT = 1_000_000
/** A roll or a cure costs about as much to play as this many quiet days. */
const EFFORT_PER_OUTCOME = 3
/** A smaller gain than this, in days, is as likely to be luck. */
const WORTHWHILE = 0.01

export interface Trial {
  choices: Choices
  /** The mean day on which the last character is fit. One who never is counts as fit on the day after the last. */
  last: number
  /** The share of runs in which someone never is. */
  never: number
  /** The same as `last` for the average character, with more for whatever is left unmended. It settles ties. */
  each: number
  /** By `laneKey`, the latest day on which a treatment was tested in any run. */
  busyUntil: Map<string, number>
  /** The same for the earliest day. */
  busyFrom: Map<string, number>
}

const cost = ({ last, each }: Trial) => last + each / 4

export class Search {
  private effort = 0
  private readonly tried = new Map<string, Trial>()

  constructor(
    private readonly simulation: Simulation,
    private readonly kept: Schedule,
    private readonly jobs: Job[],
  ) {}

  /** The best plan found, which is never slower than the plain one on the same seeds. */
  best(): { chosen: Trial; plain: Trial } {
    const [keen, unaided] = [keenChoices(this.jobs), plainChoices(this.jobs)]
    let found = this.climb([keen, unaided], SIFTING_RUNS)
    // A few runs can misjudge a plan by a day or two, so a small problem is gone over again closely.
    if (this.effort * (DECIDING_RUNS / SIFTING_RUNS) < EFFORT) found = this.climb([found, keen], DECIDING_RUNS)

    const plain = this.trial(unaided, DECIDING_RUNS)
    const [chosen = plain] = [found, keen]
      .map((choices) => this.trial(choices, DECIDING_RUNS))
      .filter((trial) => trial.last <= plain.last && cost(trial) <= cost(plain))
      .sort((a, b) => cost(a) - cost(b))
    return { chosen, plain }
  }

  /** From the better of two starts, takes every small change that helps, until none does or the effort is spent. */
  private climb([first, second]: [Choices, Choices], runs: number): Choices {
    const moves = movesFor(this.jobs)
    const [one, other] = [this.trial(first, runs), this.trial(second, runs)]
    let best = cost(other) < cost(one) ? other : one
    for (let before = null; best !== before;) {
      before = best
      for (const move of moves) {
        if (this.effort > EFFORT) return best.choices
        const trial = this.trial(move(best.choices), runs)
        if (cost(trial) < cost(best) - WORTHWHILE) best = trial
      }
    }
    return best.choices
  }

  /** Plans that would play alike are played once. */
  private trial(choices: Choices, runs: number): Trial {
    const key = `${runs} ${this.keyOf(choices)}`
    this.effort += choices.length ** 2
    const trial = this.tried.get(key) ?? this.play(choices, runs)
    this.tried.set(key, trial)
    return { ...trial, choices }
  }

  /** Order matters only among jobs that compete: for one patient's day, for a medic's, or for a place with a medic. */
  private keyOf(choices: Choices): string {
    const { world } = this.simulation
    const workload = ({ job }: Choice) => job.kind.medic?.workload?.(world.character(job.who), job.need.target) ?? 0
    const overworked = ({ medic }: Choice) => sum(choices.filter((other) => other.medic === medic).map(workload)) > 1
    const compete = (a: Choice, b: Choice) => {
      if (a.job.kind !== b.job.kind) return false
      if (!a.job.kind.spans)
        return (
          (a.medic === b.medic && overworked(a)) ||
          a.job.who === b.job.who ||
          a.job.who === b.medic ||
          a.medic === b.job.who
        )
      const patients = choices.filter(({ job, medic }) => job.kind === a.job.kind && medic === a.medic).length
      return a.medic === b.medic && patients > (a.job.kind.medic?.capacity?.(world.character(a.medic)) ?? Infinity)
    }
    const words = choices.map((choice, i) => {
      const ahead = choices.slice(0, i).filter((other) => compete(other, choice)).length
      return [this.jobs.indexOf(choice.job), choice.medic, choice.from, ahead].join()
    })
    return words.sort().join(' ')
  }

  private play(choices: Choices, runs: number): Trial {
    const { simulation, kept } = this
    const horizon = kept.plan.lastDay ?? LIMITS.days
    const schedule = simulation.schedule([...kept.plan.blocks, ...blocksFor(simulation.world, kept, choices)])
    const latestTests = new Map<Block, number>()
    const earliestTests = new Map<Block, number>()
    const watcher: Watcher = {
      tested(block, day) {
        if (day > (latestTests.get(block) ?? 0)) latestTests.set(block, day)
        if (day < (earliestTests.get(block) ?? Infinity)) earliestTests.set(block, day)
      },
    }

    let [last, each, never] = [0, 0, 0]
    for (let seed = 0; seed < runs; seed++) {
      const { world, fitOn, days } = simulation.run(schedule, seed, watcher, horizon)
      this.effort += days * fitOn.length + EFFORT_PER_OUTCOME * world.reports.length
      last += Math.min(horizon + 1, Math.max(0, ...fitOn))
      never += Number(fitOn.includes(Infinity))
      schedule.party.forEach((id, i) => {
        const day = fitOn[i] ?? Infinity
        each += day < Infinity ? day : horizon + days / 2 + leftUnmended(world, id)
      })
    }
    return {
      choices,
      last: last / runs,
      never: never / runs,
      each: each / runs / Math.max(1, schedule.party.length),
      busyUntil: new Map([...latestTests].sort(([, a], [, b]) => a - b).map(([block, day]) => [laneKey(block), day])),
      busyFrom: new Map([...earliestTests].map(([block, day]) => [laneKey(block), day])),
    }
  }
}
