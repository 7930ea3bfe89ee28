import { intervalsIn } from '../engine/actions/timed-effects'
import { DAY, isHeldStill, nightsIn, onTheClock } from '../engine/clock'
import { isInParty, ONLY, type Character, type Id } from '../engine/records'
import { LIMITS } from '../engine/records/limits'
import type { Block } from '../engine/records/plan'
import { refuse } from '../engine/refusal'
import { counted } from '../engine/text/phrase'
import type { World } from '../engine/world'
import { withoutSecrets } from '../players/known'
import { checkRest, movedOn, planOf } from './editing'
import { bookedWith } from './medics'
import { AS_PLANNED, askRest } from './night'
import { clockStopped, dayPassed, daysPassed, mendedAlone, type DayReport } from './outcomes'
import { PlanDay, type Stay } from './plan-day'
import { kindOf } from './rules'
import { Schedule, type Day, type Hindrance } from './schedule'
import { tick } from './tick'

/** A day cannot be played while a medic is down for more patients than they can take. */
function overbooking(world: World, schedule: Schedule, day: Day): string | null {
  for (const { id, medic: rules } of world.rules.downtime.kinds) {
    if (!rules?.capacity) continue
    for (const medicId of new Set(day.due.get(id)?.flatMap(({ medic }) => medic ?? []))) {
      const { length } = bookedWith(world, day, medicId, id).filter((block) => !schedule.hindrance(world, day, block))
      if (!length) continue
      const medic = world.character(medicId)
      const most = rules.capacity(medic)
      if (length > most) return `${medic.name} has ${counted(length, 'patient')}, and can take only ${most}.`
    }
  }
  return null
}

/** "surgery is put off (no surgical equipment)" */
function hindranceWords(world: World, block: Block, hindrance: Hindrance): string {
  const medic = block.medic === null ? undefined : world.characters.find(block.medic)
  const kind = kindOf(world, block)
  const unable = medic && kind?.medic?.whyUnable(medic)?.replace(/\.$/, '')
  const reasons: Partial<Record<Hindrance, string>> = {
    nobody: 'no medic is at hand',
    apart: `${medic?.name} is somewhere else`,
    equipment: `there is no ${world.rules.downtime.equipment}`,
    facility: 'it needs a facility',
  }
  return `no ${kind?.label.toLowerCase()} (${reasons[hindrance] ?? unable ?? `${medic?.name} cannot give it`})`
}

export interface Passing {
  /** Everyone's kind of rest, or `AS_PLANNED`. Without it, the GM is asked if a night comes. */
  rest?: string
  /** The time goes on a treatment, so the plan starts no operation meanwhile. */
  occupied?: boolean
}

function changesIn({ rules: { downtime } }: World, was: Character, now: Character): string[] {
  if (now === was) return []
  const ended = was.state.effects.filter(({ id, timing }) => timing && !now.state.effects.some((one) => one.id === id))
  return [
    ...downtime.changes(was, now),
    ...ended.map(({ title }) => `${title} ends`),
    ...(downtime.isFit(now) && !downtime.isFit(was) ? ['fit again'] : []),
  ]
}

const plightOf = (world: World, who: Id) => world.rules.danger(world.character(who)) ?? 'dead'

function checkIntervals(characters: Character[], minutes: number): void {
  if (characters.reduce((total, one) => total + intervalsIn(one, minutes), 0) <= LIMITS.intervals) return
  refuse('Effects would strike more than 20,000 times in that long. Pass less time, or end the most frequent of them.')
}

/**
 * All time passes through here, for everyone, and each night in it plays a day of the plan. It may stop early, and gives
 * the number of days played. Call `checkTimeCanPass` before rolling anything.
 */
export function passTime(world: World, minutes: number, { rest, occupied }: Passing = {}): number {
  const { downtime } = world.rules
  const from = world.campaign.minute
  const nights = nightsIn(from, minutes)
  const { held = [], moving = [] } = Object.groupBy(onTheClock(world), (one) =>
    isHeldStill(world, one) ? 'held' : 'moving',
  )
  checkIntervals(moving, minutes)
  const outside = moving.filter((one) => !isInParty(one))
  const heldSince = new Map(held.map(({ id }) => [id, from]))
  const others = {
    moving: outside.map(({ id }) => id),
    hold(who: Id) {
      if (!others.moving.includes(who)) return
      others.moving = others.moving.filter((id) => id !== who)
      heldSince.set(who, world.campaign.minute)
    },
  }

  let played = 0
  if (nights) played = playDays(world, minutes, { rest: rest ?? askRest(world, minutes), occupied }, others)
  else {
    const everyone = moving.map(({ id }) => id)
    tick(world, everyone, minutes, (who) => {
      const character = world.character(who)
      others.hold(who)
      if (isInParty(character)) world.report(clockStopped, { who, plight: plightOf(world, who) })
      return !isInParty(character)
    })
  }

  for (const [id, since] of heldSince) downtime.clockSet(world, id, world.campaign.minute - since)
  for (const was of nights ? outside : []) {
    const words = downtime.changes(was, world.character(was.id))
    if (words.length) world.report(mendedAlone, { who: was.id, words })
  }
  return played
}

/** Each day lasts 24 hours but the last, which ends after `minutes` in all. So a night's sleep can count as a day. */
function playDays(world: World, minutes: number, { rest, occupied }: Passing, others: Stay['others']): number {
  const restOfAll = rest === AS_PLANNED ? undefined : rest
  if (restOfAll !== undefined) checkRest(world, restOfAll)
  const { downtime } = world.rules
  const plan = planOf(world)
  const schedule = new Schedule(world, plan, restOfAll)
  const asked = nightsIn(world.campaign.minute, minutes)
  const from = world.campaign.minute
  const days: DayReport[] = []
  const stops: string[] = []
  const said = new Set<string>()
  let notes: { who: Id; words: string; secret?: true }[] = []

  const stay: Stay = {
    schedule,
    party: schedule.party,
    others,
    occupied,
    tests: new Map(),
    hindered(block, hindrance) {
      const words = hindranceWords(world, block, hindrance)
      // It is said once, since it would be the same on every other day.
      if (block.who === null || said.has(`${block.who} ${words}`)) return
      said.add(`${block.who} ${words}`)
      // It may name a medic of whom the players know nothing.
      notes.push({ who: block.who, words, secret: true })
    },
    note: (who, words) => notes.push({ who, words }),
    setback: (words) => stops.push(words),
    endangered(who) {
      stops.push(`${world.character(who).name} is ${plightOf(world, who)}.`)
      return false
    },
  }

  let played = 0
  while (played < asked && !stops.length) {
    const day = schedule.day(played + 1)
    const overbooked = !occupied && overbooking(world, schedule, day)
    if (overbooked) {
      stops.push(played ? overbooked : refuse(overbooked))
      break
    }

    const before = stay.party.map((id) => world.character(id))
    const { minute } = world.campaign
    const reported = world.reports.length
    const today = new PlanDay(world, stay, day, day.number === asked ? minutes - played * DAY : DAY)
    notes = []
    downtime.playDay(world, today)
    if (!today.halted) played++

    const entries = before.flatMap((was) => {
      const { id: who, name } = was
      const now = world.character(who)
      const told = notes.filter((note) => note.who === who)
      const words = [...told.map((note) => note.words), ...changesIn(world, was, now)]
      if (!words.length) return []
      const open = told.flatMap((note) => (note.secret ? [] : note.words))
      const seen = [...open, ...changesIn(world, withoutSecrets(world, was), withoutSecrets(world, now))]
      return [{ who, name, words, seen }]
    })
    if (entries.length) {
      days.push({ minute, entries })
      world.report(dayPassed, { minute, entries })
    }
    // All that a day did stands under that day in the journal, as it does on the timeline and in the report.
    for (const report of world.reports.slice(reported)) report.minute = minute
  }

  if (world.plans.find(ONLY)) world.plans.save(movedOn(world, plan, played, stay.tests))
  const unfit = world
    .party()
    .filter((one) => (stay.party.includes(one.id) || !world.rules.isDead(one)) && !downtime.isFit(one))
  world.report(daysPassed, {
    from,
    to: world.campaign.minute,
    asked,
    played,
    days,
    stop: stops.join(' ') || null,
    unfit: unfit.map(({ id, name }) => ({ who: id, name })),
  })
  return played
}
