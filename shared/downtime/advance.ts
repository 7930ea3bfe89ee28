import { checkTimeCanPass, DAY, keepPausedStill } from '../engine/clock'
import { counted } from '../engine/phrase'
import { ONLY, type Id } from '../engine/records'
import { refuse } from '../engine/refusal'
import type { World } from '../engine/world'
import { checkRest, movedOn, planOf } from './editing'
import { bookedWith } from './medics'
import { dayPassed, daysPassed, type DayReport } from './outcomes'
import { Schedule, type Day } from './schedule'
import { Today, type Stay } from './today'

/** A day cannot be played while a medic is down for more patients than she can take. */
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

/**
 * Plays the plan's next days, and gives how many were played. The last one ends after `minutes` in all, so that a
 * night's sleep can count as a day.
 */
export function advance(world: World, asked: number, rest?: string, minutes = asked * DAY): number {
  checkTimeCanPass(world)
  if (rest !== undefined) checkRest(world, rest)
  const { downtime } = world.rules
  const plan = planOf(world)
  const schedule = new Schedule(world, plan, rest)
  const from = world.campaign.minute
  const days: DayReport[] = []
  const stops: string[] = []
  let notes: { who: Id; words: string }[] = []

  const stay: Stay = {
    schedule,
    party: schedule.party,
    tests: new Map(),
    note: (who, words) => notes.push({ who, words }),
    setback: (words) => stops.push(words),
    endangered(who) {
      const patient = world.character(who)
      stops.push(`${patient.name} is ${world.rules.danger(patient) ?? 'dead'}.`)
      return false
    },
  }

  let played = 0
  while (played < asked && !stops.length) {
    const day = schedule.day(played + 1)
    const overbooked = overbooking(world, schedule, day)
    if (overbooked) {
      stops.push(played ? overbooked : refuse(overbooked))
      break
    }

    const before = stay.party.map((id) => world.character(id))
    const { minute, firstDate } = world.campaign
    const today = new Today(world, stay, day, day.number === asked ? minutes - played * DAY : DAY)
    notes = []
    downtime.playDay(world, today)
    if (!today.halted) played++

    const entries = before.flatMap((was) => {
      const { id: who, name, concealed } = was
      const now = world.character(who)
      const told = notes.filter((note) => note.who === who).map(({ words }) => words)
      const fit = downtime.isFit(now) && !downtime.isFit(was)
      const words = [...told, ...(now === was ? [] : downtime.changes(was, now)), ...(fit ? ['fit again'] : [])]
      return words.length ? [{ who, name, concealed, words }] : []
    })
    if (!entries.length) continue
    const report = { minute, firstDate, entries }
    days.push(report)
    world.report(dayPassed, report)
  }

  keepPausedStill(world, world.campaign.minute - from)
  if (world.plans.find(ONLY)) world.plans.save(movedOn(world, plan, played, stay.tests))
  const unfit = world
    .party()
    .filter((one) => (stay.party.includes(one.id) || !world.rules.isDead(one)) && !downtime.isFit(one))
  world.report(daysPassed, {
    from,
    to: world.campaign.minute,
    firstDate: world.campaign.firstDate,
    asked,
    played,
    days,
    stop: stops.join(' ') || null,
    unfit: unfit.map(({ name, concealed }) => ({ name, concealed })),
  })
  return played
}
