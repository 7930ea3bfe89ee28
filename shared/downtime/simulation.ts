import { intervalsIn } from '../engine/actions/timed-effects'
import { DAY } from '../engine/clock'
import type { Chance } from '../engine/dice/real-table'
import { chanceFrom, SeededDice, seededTable } from '../engine/dice/seeded-table'
import type { Character, GameTypes, Id } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import type { Block, Plan } from '../engine/records/plan'
import type { RuleSet } from '../engine/rule-set'
import type { Source, World } from '../engine/world'
import { planOf } from './editing'
import { stopIdleEffects } from './idle-effects'
import { PlanDay, type Stay } from './plan-day'
import type { MedicRules } from './rules'
import { Schedule } from './schedule'
import { afterTheDanger, scratchWorld, sourceIn, type Snapshot } from './snapshot'

/** What is noted of a run as it goes. */
export interface Watcher {
  treated?(world: World, day: number): void
  tested?(block: Block, day: number): void
  ended?(world: World, day: number): void
  endangered?(who: Id, day: number): void
}

export interface Run {
  world: World
  /** The day on which each of the schedule's party was first fit: 0 for one who is already, and Infinity for never. */
  fitOn: number[]
  endangered: Id[]
  days: number
}

/** In one run, effects strike this often and no more, as one that strikes every minute soon has. */
const MOST_INTERVALS = 5_000

export const WORST_LUCK = chanceFrom(() => 0)

/** The first day on which a medic can work, and the medic as they will then be. */
export interface Readiness {
  day: number
  medic: Character
}

/** Plays plans from one starting point, again and again, with the day function that Advance uses. */
export class Simulation {
  /** The starting point, to ask questions of. */
  readonly world: World
  readonly plan: Plan
  private readonly source: Source
  private readonly comingRound = new Map<Id, Readiness | null>()

  constructor(
    private readonly rules: RuleSet,
    private readonly snapshot: Snapshot,
  ) {
    const table = seededTable(new SeededDice(0))
    this.source = sourceIn(afterTheDanger(rules, snapshot, table))
    this.world = scratchWorld(rules, this.source, table)
    this.plan = planOf(this.world)
  }

  /** The same starting point, with a change made to the plan or to those in it. */
  after(change: (world: World) => unknown): Simulation {
    const world = scratchWorld(this.rules, this.source, seededTable(new SeededDice(0)))
    change(world)
    const plan = planOf(world)
    const ids = new Set([...this.snapshot.characters, ...plan.outsiders].map(({ id }) => id))
    const characters = [...ids].flatMap((id) => world.characters.find(id) ?? [])
    return new Simulation(this.rules, { ...this.snapshot, characters, plan })
  }

  schedule(blocks = this.plan.blocks): Schedule {
    return new Schedule(this.world, { ...this.plan, blocks })
  }

  /** Someone who is out cold may come round with time or rest. Null for a medic who never can work on this plan. */
  readiness(rules: MedicRules<GameTypes>, medic: Character): Readiness | null {
    if (!rules.whyUnable(medic)) return { day: 1, medic }
    if (!this.comingRound.has(medic.id)) {
      let ready: Readiness | null = null
      const ended = (world: World, day: number) => {
        const now = world.character(medic.id)
        if (!rules.whyUnable(now)) ready ??= { day: day + 1, medic: now }
      }
      const unaided = this.plan.blocks.filter((block) => block.medic === null)
      this.run(this.schedule(unaided), WORST_LUCK, { ended })
      this.comingRound.set(medic.id, ready)
    }
    return this.comingRound.get(medic.id) ?? null
  }

  /** It plays on past a failed treatment, and past someone's danger for everyone else, until nothing more can change. */
  run(schedule: Schedule, luck: number | Chance, watcher: Watcher = {}, mostDays: number = LIMITS.days): Run {
    const { downtime } = this.rules
    const dice = typeof luck === 'number' ? new SeededDice(luck) : luck
    const world = scratchWorld(this.rules, this.source, seededTable(dice))
    const endangered: Id[] = []
    let days = 0
    let intervals = 0
    const stay: Stay = {
      schedule,
      party: schedule.party,
      tests: new Map(),
      attend: ({ target, who }) => dice instanceof SeededDice && dice.turnTo(target ?? who ?? 0),
      tested: watcher.tested,
      treated: (day) => watcher.treated?.(world, day),
      endangered(who) {
        endangered.push(who)
        watcher.endangered?.(who, days)
        stay.party = stay.party.filter((id) => id !== who)
        return true
      },
    }

    const bearers = schedule.party.map((id) => world.character(id)).filter((one) => intervalsIn(one, DAY))
    const latest = schedule.party.map((id) => world.character(id))
    const fitOn = latest.map((character) => (downtime.isFit(character) ? 0 : Infinity))
    const outsiders = schedule.plan.outsiders.flatMap(({ id }) => world.characters.find(id) ?? [])
    const medicsWakeAt = Math.max(0, ...outsiders.map(downtime.waitsUntil))
    for (let settled = false; !settled && days < mostDays && fitOn.includes(Infinity);) {
      for (const bearer of bearers.filter(({ id }) => stay.party.includes(id))) {
        stopIdleEffects(world, bearer, intervals >= MOST_INTERVALS)
        intervals += intervalsIn(world.character(bearer.id), DAY)
      }
      const { minute } = world.campaign
      const reported = world.reports.length
      downtime.playDay(world, new PlanDay(world, stay, schedule.day(++days), DAY))
      watcher.ended?.(world, days)

      settled = days >= schedule.settledFrom && medicsWakeAt <= minute && world.reports.length === reported
      latest.forEach((was, i) => {
        const now = world.character(was.id)
        if (now === was) return void (settled &&= downtime.waitsUntil(now) <= minute)
        settled = false
        latest[i] = now
        if (fitOn[i] === Infinity && downtime.isFit(now) && stay.party.includes(now.id)) fitOn[i] = days
      })
    }
    return { world, fitOn, endangered, days }
  }
}
