import { LIMITS } from '../../engine/limits'
import type { Id } from '../../engine/records'
import type { Rehearsal } from '../rehearsal'
import type { Schedule } from '../schedule'
import { blocksFor, type Choice, type Job } from './jobs'

/** Plans are sifted on a few runs, and the last ones standing compared on more. */
const SIFTING_RUNS = 80
export const DECIDING_RUNS = 400
/** How many days of one character's may be played in sifting. It is counted in work, so the plan is always the same. */
const EFFORT = 500_000
const MEDICS_TRIED = 3
const STARTS = [1, 2, 3, 5, 9]
/** A smaller gain than this, in days, is as likely to be luck. */
const WORTHWHILE = 0.01
/** What a need that is never met weighs, in days. */
const UNMET = 10

export interface Trial {
  choices: readonly Choice[]
  /** The mean day on which the last character is fit. One who never is counts as fit on the day after the last. */
  last: number
  /** The same for the average character, with more for whatever is left unmended. It settles ties. */
  each: number
  /** For each character, the latest day on which a treatment of hers was tested. */
  busyUntil: Map<Id, number>
}

const cost = ({ last, each }: Trial) => last + each / 4

/** What a table would do unaided: the best medic does all that she can, for the worst hurt first, as soon as she can. */
function plainChoices(jobs: Job[]): Choice[] {
  const [firstKind] = jobs.map(({ kind }) => kind).filter(({ medic }) => medic?.capacity)
  const best = (jobs.find(({ kind }) => kind === firstKind) ?? jobs[0])?.medics[0]?.id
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

type Move = (choices: readonly Choice[]) => Choice[]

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
  const single = jobs.filter(({ kind }) => !kind.spans)
  return [
    ...jobs.flatMap((job) => job.medics.slice(0, MEDICS_TRIED).map(({ id }) => change(job, { medic: id }))),
    ...jobs.flatMap((job) => [reorder(job, 1), reorder(job, -1)]),
    ...STARTS.flatMap((from) => single.map((job) => change(job, { from }))),
  ]
}

export class Search {
  private effort = 0
  private readonly tried = new Set<string>()

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly kept: Schedule,
    private readonly jobs: Job[],
  ) {}

  /** The best plan found, which is never slower than the plain one on the same seeds. */
  best(): { chosen: Trial; plain: Trial } {
    const plain = this.trial(plainChoices(this.jobs), DECIDING_RUNS)
    const keen = keenChoices(this.jobs)
    const starts = [keen, plain.choices].flatMap((choices) => this.sift(choices) ?? [])
    const [start = plain] = starts.sort((a, b) => cost(a) - cost(b))

    const finalists = new Set([this.improved(start).choices, keen])
    const [chosen = plain] = [...finalists]
      .map((choices) => this.trial(choices, DECIDING_RUNS))
      .filter((trial) => trial.last <= plain.last && cost(trial) <= cost(plain))
      .sort((a, b) => cost(a) - cost(b))
    return { chosen, plain }
  }

  private improved(start: Trial): Trial {
    const moves = movesFor(this.jobs)
    let best = start
    for (let before = null; best !== before;) {
      before = best
      for (const move of moves) {
        const trial = this.effort < EFFORT ? this.sift(move(best.choices)) : null
        if (trial && cost(trial) < cost(best) - WORTHWHILE) best = trial
      }
    }
    return best
  }

  /** Null for a plan that plays just as one that has been tried. */
  private sift(choices: readonly Choice[]): Trial | null {
    const key = this.keyOf(choices)
    if (this.tried.has(key)) return null
    this.tried.add(key)
    return this.trial(choices, SIFTING_RUNS)
  }

  /** Order matters only among jobs that compete: for one patient's day, for a medic's, or for a place with her. */
  private keyOf(choices: readonly Choice[]): string {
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

  private trial(choices: readonly Choice[], runs: number): Trial {
    const { rehearsal, kept } = this
    const { downtime } = rehearsal.world.rules
    const horizon = kept.plan.lastDay ?? LIMITS.days
    const schedule = rehearsal.schedule([...kept.plan.blocks, ...blocksFor(rehearsal.world, kept, choices)])
    const busyUntil = new Map<Id, number>()
    const watcher = {
      tested: ({ who }: { who: Id | null }, day: number) =>
        void (who !== null && busyUntil.set(who, Math.max(day, busyUntil.get(who) ?? 0))),
    }

    let [last, each] = [0, 0]
    for (let seed = 0; seed < runs; seed++) {
      const { world, fitOn, days } = rehearsal.run(schedule, seed, watcher, horizon)
      if (runs === SIFTING_RUNS) this.effort += days * fitOn.length
      last += Math.min(horizon + 1, Math.max(0, ...fitOn))
      schedule.party.forEach((id, i) => {
        const day = fitOn[i] ?? Infinity
        if (day < Infinity) return void (each += day)
        const patient = world.character(id)
        const unmet = downtime.kinds.flatMap((kind) => kind.needs(patient, world))
        each += horizon + days / 2 + downtime.harm(patient) + UNMET * unmet.length
      })
    }
    return { choices, last: last / runs, each: each / runs / Math.max(1, schedule.party.length), busyUntil }
  }
}
