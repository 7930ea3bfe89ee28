import { LIMITS } from '../../engine/limits'
import type { Id } from '../../engine/records'
import type { Rehearsal } from '../rehearsal'
import type { Schedule } from '../schedule'
import { blocksFor, type Choice, type Job } from './jobs'

/** Plans are sifted on a few runs, and the last ones standing compared on more. */
const SIFTING_RUNS = 80
export const DECIDING_RUNS = 400
/** How much may be played in searching, in days of one character's. It is not a time, so the plan is always the same. */
const EFFORT = 1_000_000
/** A roll or a cure costs about as much to play as this many quiet days. */
const EFFORT_PER_OUTCOME = 3
const MEDICS_TRIED = 3
const STARTS = [1, 2, 3, 5, 9]
/** A smaller gain than this, in days, is as likely to be luck. */
const WORTHWHILE = 0.01
/** What a need that is never met weighs, in days. */
const UNMET = 10

type Choices = readonly Choice[]

export interface Trial {
  choices: Choices
  /** The mean day on which the last character is fit. One who never is counts as fit on the day after the last. */
  last: number
  /** The share of runs in which someone never is. */
  never: number
  /** The same as `last` for the average character, with more for whatever is left unmended. It settles ties. */
  each: number
  /** For each character, the latest day on which a treatment of hers was tested. */
  busyUntil: Map<Id, number>
}

const cost = ({ last, each }: Trial) => last + each / 4

/** What a table would do unaided: the best medic does all that she can, for the worst hurt first, as soon as she can. */
function plainChoices(jobs: Job[]): Choice[] {
  // Where a game has daily care, the best medic is the best at that.
  const best = (jobs.find(({ kind }) => kind.medic?.capacity) ?? jobs[0])?.medics[0]?.id
  return jobs.flatMap((job) => {
    const medic = job.medics.find(({ id }) => id === best) ?? job.medics[0]
    return medic ? [{ job, medic: medic.id, from: 1 }] : []
  })
}

/** The best odds for each job, and the longest recoveries first. */
const keenChoices = (jobs: Job[]): Choice[] =>
  jobs
    .flatMap((job) => job.medics.slice(0, 1).map(({ id }) => ({ job, medic: id, from: 1 })))
    .sort((a, b) => b.job.need.recovery - a.job.need.recovery)

type Move = (choices: Choices) => Choice[]

/** Every small change to try, those that most often help first. */
function movesFor(jobs: Job[]): Move[] {
  const change =
    (job: Job, to: Partial<Choice>): Move =>
    (choices) =>
      choices.map((choice) => (choice.job === job ? { ...choice, ...to } : choice))
  const reorder =
    (job: Job, way: 1 | -1): Move =>
    (choices) =>
      choices.toSorted((a, b) => way * (Number(b.job === job) - Number(a.job === job)))
  // Only a treatment that costs its patient something can gain by waiting. For any other, a gain is the dice's.
  const single = jobs.filter(({ kind }) => !kind.spans && (kind.risk ?? kind.laysUp))
  return [
    ...jobs.flatMap((job) => job.medics.slice(0, MEDICS_TRIED).map(({ id }) => change(job, { medic: id }))),
    ...jobs.flatMap((job) => [reorder(job, 1), reorder(job, -1)]),
    ...STARTS.flatMap((from) => single.map((job) => change(job, { from }))),
  ]
}

export class Search {
  private effort = 0
  private readonly tried = new Map<string, Trial>()

  constructor(
    private readonly rehearsal: Rehearsal,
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

  /** Order matters only among jobs that compete: for one patient's day, for a medic's, or for a place with her. */
  private keyOf(choices: Choices): string {
    const { world } = this.rehearsal
    const compete = (a: Choice, b: Choice) => {
      if (a.job.kind !== b.job.kind) return false
      if (!a.job.kind.spans) return a.job.who === b.job.who || a.job.who === b.medic || a.medic === b.job.who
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
    const { rehearsal, kept } = this
    const { downtime } = rehearsal.world.rules
    const horizon = kept.plan.lastDay ?? LIMITS.days
    const schedule = rehearsal.schedule([...kept.plan.blocks, ...blocksFor(rehearsal.world, kept, choices)])
    const busyUntil = new Map<Id, number>()
    const watcher = {
      tested: ({ who }: { who: Id | null }, day: number) =>
        void (who !== null && busyUntil.set(who, Math.max(day, busyUntil.get(who) ?? 0))),
    }

    let [last, each, never] = [0, 0, 0]
    for (let seed = 0; seed < runs; seed++) {
      const { world, fitOn, days } = rehearsal.run(schedule, seed, watcher, horizon)
      this.effort += days * fitOn.length + EFFORT_PER_OUTCOME * world.reports.length
      last += Math.min(horizon + 1, Math.max(0, ...fitOn))
      never += Number(fitOn.includes(Infinity))
      schedule.party.forEach((id, i) => {
        const day = fitOn[i] ?? Infinity
        if (day < Infinity) return void (each += day)
        const patient = world.character(id)
        const unmet = downtime.kinds.flatMap((kind) => kind.needs(patient, world))
        each += horizon + days / 2 + downtime.harm(patient) + UNMET * unmet.length
      })
    }
    return {
      choices,
      last: last / runs,
      never: never / runs,
      each: each / runs / Math.max(1, schedule.party.length),
      busyUntil,
    }
  }
}
