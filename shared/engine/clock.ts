import { pausedWith } from './fight/encounters'
import { isInParty, ONLY, type Campaign, type Character, type GameTypes } from './records'
import { refuse } from './refusal'
import { counted, listed } from './text/phrase'
import type { World } from './world'

export const HOUR = 60
export const DAY = 24 * HOUR

/** Day 1 is the first. */
export const dayOf = (minute: number) => Math.floor(minute / DAY) + 1

export const timeOfDay = (minute: number) =>
  [Math.floor((minute % DAY) / HOUR), minute % HOUR].map((n) => String(n).padStart(2, '0')).join(':')

const DATES = { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' } as const
const SHORT_DATES = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const
let dates: Intl.DateTimeFormat | undefined
let shortDates: Intl.DateTimeFormat | undefined

export type Clock = Pick<Campaign, 'minute' | 'firstDate'>

/** "Day 12", or "14 Mar 2291" in a campaign that has a calendar. */
export function dateText(minute: number, firstDate: Campaign['firstDate']): string {
  if (firstDate === null) return `Day ${dayOf(minute)}`
  dates ??= new Intl.DateTimeFormat('en-GB', DATES)
  return dates.format(Date.parse(firstDate) + minute * 60_000)
}

/** A day of the plan, whose day 1 is today, as the campaign knows it: "day 12", or "14 Mar". */
export function planDayText({ minute, firstDate }: Clock, day: number): string {
  const then = minute + (day - 1) * DAY
  if (firstDate === null) return `day ${dayOf(then)}`
  shortDates ??= new Intl.DateTimeFormat('en-GB', SHORT_DATES)
  return shortDates.format(Date.parse(firstDate) + then * 60_000)
}

/** "days 12 to 15", or "14 Mar to 17 Mar". */
export function planDaysText(clock: Clock, first: number, last: number): string {
  if (first === last) return planDayText(clock, first)
  if (clock.firstDate !== null) return `${planDayText(clock, first)} to ${planDayText(clock, last)}`
  const before = dayOf(clock.minute) - 1
  return `days ${before + first} to ${before + last}`
}

/** The date so many days later, both as YYYY-MM-DD. */
export const dateAfter = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY * 60_000).toISOString().split('T')[0] ?? ''

export const clockText = (minute: number, firstDate: Campaign['firstDate']) =>
  `${dateText(minute, firstDate)}, ${timeOfDay(minute)}`

/** "1 day, 2 hours and 30 minutes" */
export function spanText(minutes: number): string {
  const parts = { day: Math.floor(minutes / DAY), hour: Math.floor((minutes % DAY) / HOUR), minute: minutes % HOUR }
  return listed(Object.entries(parts).flatMap(([unit, count]) => (count ? [counted(count, unit)] : [])))
}

/** Late enough that staying up past midnight is not yet a night. */
const DEAD_OF_NIGHT = 4 * HOUR
const MORNING = 8 * HOUR

/** How many nights the clock would pass through. */
export const nightsIn = (from: number, minutes: number) =>
  dayOf(from + minutes - DEAD_OF_NIGHT) - dayOf(from - DEAD_OF_NIGHT)

/** To the morning after the next night, so that no night counts twice. */
export const minutesTillMorning = (from: number) => dayOf(from - DEAD_OF_NIGHT) * DAY + MORNING - from

/** The living party members and allies for whom time passes: a paused fight keeps its own as they are. */
export const livingParty = <G extends GameTypes>(world: World<G>): Character<G>[] =>
  world.party().filter((character) => !world.rules.isDead(character) && !pausedWith(world, character.id))

/** The rest of the living party. */
export const pausedParty = <G extends GameTypes>(world: World<G>): Character<G>[] =>
  world.party().filter((character) => !world.rules.isDead(character) && pausedWith(world, character.id))

export const inDanger = <G extends GameTypes>(world: World<G>): Character<G>[] =>
  livingParty(world).filter((character) => world.rules.danger(character) !== null)

/** They stop a night from passing, and only their own fight can get them out of danger. */
export const pausedInDanger = <G extends GameTypes>(world: World<G>): Character<G>[] =>
  pausedParty(world).filter((character) => world.rules.danger(character) !== null)

/** Why so much time cannot pass now, or null if it can. */
export function whyClockIsStopped(world: World, minutes = DAY): string | null {
  if (world.encounter) return 'Time stands still while a fight is running. End it first.'
  const plight = (character: Character) => `${character.name} is ${world.rules.danger(character)}`
  const here = inDanger(world).map(plight)
  const paused = pausedInDanger(world).map((character) => `${plight(character)} in a paused fight`)
  if (here.length) return `Time cannot pass while ${listed([...here, ...paused])}.`
  return paused.length && nightsIn(world.campaign.minute, minutes)
    ? `A night cannot pass while ${listed(paused)}.`
    : null
}

export function checkTimeCanPass(world: World, minutes: number): void {
  const reason = whyClockIsStopped(world, minutes)
  if (reason) refuse(reason)
}

/**
 * Everyone whom the clock affects: the party, the plan's medics, those in any fight, and the NPCs who are hurt or
 * have a timer. A preview in the page may have only some of them at hand.
 */
export function onTheClock<G extends GameTypes>(world: World<G>): Character<G>[] {
  const ids = new Set([
    ...world.party().map(({ id }) => id),
    ...(world.plans.find(ONLY)?.outsiders.map(({ id }) => id) ?? []),
    ...[world.encounter, ...world.campaign.paused].flatMap((fight) => fight?.order ?? []),
    ...world.ailing(),
  ])
  return [...ids].flatMap((id) => world.characters.find(id) ?? []).filter((one) => !world.rules.isDead(one))
}

/** Time leaves alone whoever is in a paused fight, and an NPC who is in danger. */
export const isHeldStill = (world: World, character: Character) =>
  Boolean(pausedWith(world, character.id)) || (!isInParty(character) && world.rules.danger(character) !== null)
