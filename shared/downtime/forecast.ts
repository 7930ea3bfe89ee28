import type { Id } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import { laneKey } from '../engine/records/plan'
import type { World } from '../engine/world'
import { BlockDays, Counts, type FitDays } from './counts'
import type { Schedule } from './schedule'
import type { Simulation, Watcher } from './simulation'

export const FIRST_RUNS = 200
export const FULL_RUNS = 2_000

/** Below this share of runs, a need that goes unmet is bad luck and no fault of the plan. */
const OFTEN = 0.1
/** What a need that is never met weighs, in days. */
const UNMET = 10
/** What being put in danger weighs, in days: far more than never being fit. */
const ENDANGERED = 3 * LIMITS.days

/** What a patient's harm and unmet needs weigh, in days. */
export function leftUnmended(world: World, who: Id): number {
  const { downtime } = world.rules
  const patient = world.character(who)
  return downtime.harm(patient) + UNMET * downtime.kinds.flatMap((kind) => kind.needs(patient, world)).length
}

/** The 10th, 50th and 90th percentiles. */
export type Percentiles = [low: number, median: number, high: number]

export interface Outlook extends FitDays {
  /** The character's harm now, then twice for each day: after its treatments, and at its end. After the last entry it stays the same. */
  bands: Percentiles[]
  /** The share of runs in which the plan puts the character in danger. */
  danger: number
  runs: number
  /** The first day on which any run does. */
  dangerFrom: number | null
  /** The mean days until fit, by which plans are compared. Never counts as a year, and more for what is unmended. */
  cost: number
}

export interface Forecast extends FitDays {
  runs: number
  outlooks: Map<Id, Outlook>
  /** For each block that is tested in most runs, the median day of its first test. */
  likelyDays: Map<Id, number>
  /** For each block that is tested in nine runs of ten, the day by which its last test has come in as many. */
  doneBy: Map<Id, number>
  /** By `laneKey`, the share of runs that end with that need unmet. */
  unmet: Map<string, number>
  /** The lanes whose need often goes unmet. The first runs decide, as they do when a fix is tried. */
  oftenUnmet: Set<string>
}

/** One character over all the runs. Only changes are counted, so days on which nothing happens cost nothing. */
class Course {
  readonly fit = new Counts()
  dangers = 0
  dangerFrom: number | null = null
  cost = 0
  private readonly moves: Counts[] = []
  private harm = 0

  constructor(
    readonly who: Id,
    private readonly first: number,
  ) {}

  begin(): void {
    this.harm = this.first
  }

  reach(harm: number, sample: number): void {
    if (harm === this.harm) return
    const moves = (this.moves[sample] ??= new Counts())
    moves.add(this.harm, -1)
    moves.add(harm)
    this.harm = harm
  }

  outlook(runs: number): Outlook {
    const standing = new Counts([[this.first, runs]])
    const bands = Array.from({ length: Math.max(1, this.moves.length) }, (_, sample): Percentiles => {
      for (const [harm, count] of this.moves[sample] ?? []) standing.add(harm, count)
      const at = (share: number) => standing.quantile(share, runs) ?? 0
      return [at(0.1), at(0.5), at(0.9)]
    })
    const { dangerFrom } = this
    return { ...this.fit.fitDays(runs), bands, runs, danger: this.dangers / runs, dangerFrom, cost: this.cost / runs }
  }
}

/** Gathers runs of a plan, as many at a time as its caller can spare. The seeds are always the same, so it is steady. */
export class Forecaster {
  runs = 0
  private readonly schedule: Schedule
  private readonly courses: Course[]
  private readonly lastFit = new Counts()
  private readonly firstTests = new BlockDays()
  private readonly lastTests = new BlockDays()
  private readonly unmet = new Map<string, number>()
  private readonly unmetAtFirst = new Map<string, number>()

  constructor(private readonly simulation: Simulation) {
    const { world } = simulation
    this.schedule = simulation.schedule()
    this.courses = this.schedule.party.map((id) => new Course(id, world.rules.downtime.harm(world.character(id))))
  }

  runUpTo(runs: number): this {
    while (this.runs < runs) this.runOnce(this.runs++)
    return this
  }

  forecast(): Forecast {
    const { runs } = this
    return {
      ...this.lastFit.fitDays(runs),
      runs,
      outlooks: new Map(this.courses.map((course) => [course.who, course.outlook(runs)])),
      likelyDays: this.firstTests.quantiles(0.5, runs),
      doneBy: this.lastTests.quantiles(0.9, runs),
      unmet: new Map([...this.unmet].map(([lane, count]) => [lane, count / runs])),
      oftenUnmet: new Set(
        [...this.unmetAtFirst].flatMap(([lane, count]) => (count >= OFTEN * Math.min(runs, FIRST_RUNS) ? [lane] : [])),
      ),
    }
  }

  private runOnce(seed: number): void {
    const { downtime } = this.simulation.world.rules
    const sample = (world: World, at: number) => {
      for (const course of this.courses) course.reach(downtime.harm(world.character(course.who)), at)
    }
    const [first, last] = [new Map<Id, number>(), new Map<Id, number>()]
    const watcher: Watcher = {
      treated: (world, day) => sample(world, 2 * day - 1),
      ended: (world, day) => sample(world, 2 * day),
      endangered: (who, day) => {
        const course = this.courses.find((one) => one.who === who)
        if (course) course.dangerFrom = Math.min(day, course.dangerFrom ?? day)
      },
      tested: ({ id }, day) => {
        if (!first.has(id)) first.set(id, day)
        last.set(id, day)
      },
    }

    for (const course of this.courses) course.begin()
    const { world, fitOn, endangered } = this.simulation.run(this.schedule, seed, watcher)
    this.firstTests.add(first)
    this.lastTests.add(last)
    this.lastFit.add(Math.max(0, ...fitOn))
    this.courses.forEach((course, i) => {
      const day = fitOn[i] ?? Infinity
      course.fit.add(day)
      if (endangered.includes(course.who)) {
        course.dangers++
        course.cost += ENDANGERED
      } else if (day === Infinity) {
        this.countUnmet(world, course.who)
        course.cost += LIMITS.days + leftUnmended(world, course.who)
      } else course.cost += day
    })
  }

  private countUnmet(world: World, who: Id): void {
    for (const kind of world.rules.downtime.kinds) {
      for (const { target } of kind.needs(world.character(who), world)) {
        const lane = laneKey({ who, kind: kind.id, target })
        const count = (this.unmet.get(lane) ?? 0) + 1
        this.unmet.set(lane, count)
        if (this.runs <= FIRST_RUNS) this.unmetAtFirst.set(lane, count)
      }
    }
  }
}
