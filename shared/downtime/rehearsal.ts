import { DAY } from '../engine/clock'
import { LIMITS } from '../engine/limits'
import type { Chance } from '../engine/real-table'
import type { Id } from '../engine/records'
import { PatientDice, seededTable } from '../engine/seeded-table'
import type { Source, World } from '../engine/world'
import type { RuleSet } from '../rules/rule-set'
import { planOf } from './editing'
import type { Block, Plan } from './plan'
import { Schedule } from './schedule'
import { afterTheDanger, scratchWorld, sourceIn, type Situation } from './situation'
import { Today, type Stay } from './today'

/** What is noted of a run as it goes. */
export interface Watcher {
  treated?(world: World, day: number): void
  tested?(block: Block, day: number): void
  ended?(world: World, day: number): void
}

export interface Run {
  world: World
  /** The day on which each of the schedule's party was first fit: 0 if she is already, and Infinity for never. */
  fitOn: number[]
  endangered: Id[]
  days: number
}

/** Plays plans from one starting point, again and again, with the day function that Advance uses. */
export class Rehearsal {
  /** The starting point, to ask questions of. */
  readonly world: World
  readonly plan: Plan
  private readonly source: Source

  constructor(
    private readonly rules: RuleSet,
    situation: Situation,
  ) {
    const table = seededTable(new PatientDice(0))
    this.source = sourceIn(afterTheDanger(rules, situation, table))
    this.world = scratchWorld(rules, this.source, table)
    this.plan = planOf(this.world)
  }

  schedule(blocks = this.plan.blocks): Schedule {
    return new Schedule(this.world, { ...this.plan, blocks })
  }

  /** It plays on past a failed treatment, and past someone's danger for everyone else, until nothing more can change. */
  run(schedule: Schedule, luck: number | Chance, watcher: Watcher = {}, mostDays: number = LIMITS.days): Run {
    const { downtime } = this.rules
    const dice = typeof luck === 'number' ? new PatientDice(luck) : luck
    const world = scratchWorld(this.rules, this.source, seededTable(dice))
    const endangered: Id[] = []
    const stay: Stay = {
      schedule,
      party: schedule.party,
      tests: new Map(),
      attend: ({ target, who }) => dice instanceof PatientDice && dice.turnTo(target ?? who ?? 0),
      tested: watcher.tested,
      treated: (day) => watcher.treated?.(world, day),
      endangered(who) {
        endangered.push(who)
        stay.party = stay.party.filter((id) => id !== who)
        return true
      },
    }

    const latest = schedule.party.map((id) => world.character(id))
    const fitOn = latest.map((character) => (downtime.isFit(character) ? 0 : Infinity))
    let days = 0
    for (let settled = false; !settled && days < mostDays && fitOn.includes(Infinity);) {
      const { minute } = world.campaign
      const reported = world.reports.length
      downtime.playDay(world, new Today(world, stay, schedule.day(++days), DAY))
      watcher.ended?.(world, days)

      settled = days >= schedule.settledFrom && world.reports.length === reported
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
