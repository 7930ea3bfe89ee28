import { pausedWith } from './encounters'
import { counted, listed } from './phrase'
import type { Campaign, Character, Game, Id } from './records'
import { refuse } from './refusal'
import type { World } from './world'

export const HOUR = 60
export const DAY = 24 * HOUR

/** Day 1 is the first. */
export const dayOf = (minute: number) => Math.floor(minute / DAY) + 1

export const timeOfDay = (minute: number) =>
  [Math.floor((minute % DAY) / HOUR), minute % HOUR].map((n) => String(n).padStart(2, '0')).join(':')

const DATES = { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' } as const
let dates: Intl.DateTimeFormat | undefined

/** "Day 12", or "14 Mar 2291" in a campaign that has a calendar. */
export function dateText(minute: number, firstDate: Campaign['firstDate']): string {
  if (firstDate === null) return `Day ${dayOf(minute)}`
  dates ??= new Intl.DateTimeFormat('en-GB', DATES)
  return dates.format(Date.parse(firstDate) + minute * 60_000)
}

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
export const livingParty = <G extends Game>(world: World<G>): Character<G>[] =>
  world.party().filter((character) => !world.rules.isDead(character) && !pausedWith(world, character.id))

/** The rest of the living party. */
export const pausedParty = <G extends Game>(world: World<G>): Character<G>[] =>
  world.party().filter((character) => !world.rules.isDead(character) && pausedWith(world, character.id))

export const inDanger = <G extends Game>(world: World<G>): Character<G>[] =>
  livingParty(world).filter((character) => world.rules.danger(character) !== null)

/** They stop the clock too, and only their own fight can get them out of danger. */
export const pausedInDanger = <G extends Game>(world: World<G>): Character<G>[] =>
  pausedParty(world).filter((character) => world.rules.danger(character) !== null)

/** Why time cannot pass now, or null if it can. */
export function whyClockIsStopped(world: World): string | null {
  if (world.encounter) return 'Time stands still while a fight is running. End it first.'
  const plight = (character: Character) => `${character.name} is ${world.rules.danger(character)}`
  const endangered = [
    ...inDanger(world).map(plight),
    ...pausedInDanger(world).map((character) => `${plight(character)} in a paused fight`),
  ]
  return endangered.length ? `Time cannot pass while ${listed(endangered)}.` : null
}

export function checkTimeCanPass(world: World): void {
  const reason = whyClockIsStopped(world)
  if (reason) refuse(reason)
}

/** Everyone in a paused fight, of any side. A preview in the page may have only the party at hand. */
export const pausedCombatants = (world: World): Id[] =>
  world.campaign.paused.flatMap(({ order }) => order.filter((id) => world.characters.find(id)))

/** The clock has moved on without those in a paused fight, so whatever they have that is timed keeps its age. */
export function keepPausedStill(world: World, minutes: number): void {
  for (const id of pausedCombatants(world)) world.rules.downtime.clockSet(world, id, minutes)
}

/** `passTime` for a run of days, which calls `keepPausedStill` once at its end. A forecast has no need to. */
export function passTimeFor(world: World, party: readonly Id[], minutes: number): void {
  world.changeCampaign({ minute: world.campaign.minute + minutes })
  for (const id of party) world.rules.timePassed(world, id)
}

/** Moves the clock and ends whatever that ends. It heals nobody. Call `checkTimeCanPass` before rolling anything. */
export function passTime(world: World, minutes: number): void {
  const party = livingParty(world).map(({ id }) => id)
  passTimeFor(world, party, minutes)
  keepPausedStill(world, minutes)
}
