import type { z } from 'zod'
import type { Character, GameTypes, Id } from '../engine/records'
import type { Block } from '../engine/records/plan'
import type { World } from '../engine/world'
import type { PlanDay } from './plan-day'

export interface Rest {
  id: string
  /** "Safe rest", and "Safe" where there is no room for that. */
  label: string
  short: string
  /** What a day of it does. */
  effect: string
}

/** Something that a block could do for a character. */
export interface Need {
  target: Id | null
  /** "Broken Rib" */
  title: string
  /** How many days a new block for it should span. */
  days: number
  /** The days after it in which the patient is still recovering. */
  recovery: number
  /** The targets of other needs that have to be met before this one can be. */
  after?: Id[]
}

export interface MedicRules<out G extends GameTypes> {
  /** "operates on" */
  verb: string
  /** The test, as the game writes it. */
  terms(patient: Character<G>, target: Id | null): string
  requires?: 'equipment' | 'facility'
  notOnSelf?: boolean
  whyUnable(medic: Character<G>): string | null
  /** Null if there is no test. */
  odds(medic: Character<G>, patient: Character<G>, target: Id | null): number | null
  /** How many patients a medic can have on one day. */
  capacity?(medic: Character<G>): number
  /** Where supplies can run out: the words for replacing them, or null if they are full, and the replacing. */
  supplies?: { offer(medic: Character<G>): string | null; restock(world: World<G>, medic: Id): void }
  /** The share of a medic's working day that it takes. What does not fit waits for another day. */
  workload?(patient: Character<G>, target: Id | null): number
}

/** A treatment, or anything else that a game lets the GM put on the timeline. */
export interface BlockKind<out G extends GameTypes = GameTypes> {
  id: string
  /** "Surgery" */
  label: string
  /** It covers a stretch of days. One that does not is due from its day until it has been done. */
  spans: boolean
  needs(character: Character<G>, world: World<G>): Need[]
  /** A kind without one is the GM's to place: Plan for me leaves it alone. */
  medic?: MedicRules<G>
  /** For a kind without a medic: what is said while it is needed and not in the plan. */
  reminder?: string
  /** What it could do to the patient now: "take Ada to 2 × Health: Dying". Unless pinned, it waits until this is null. */
  risk?(patient: Character<G>, target: Id | null): string | null
  /** Its patient treats nobody on that day. */
  laysUp?: boolean
  /** It does nothing on a day with no rest, which is the last of the game's kinds. */
  needsRest?: boolean
  /** Its medic rolls once at most and is unchanged by it, so a player can roll for all of the patients at once. */
  oneRoll?: boolean
  /** One test may cover the whole block. */
  testsOnce?: boolean
}

/** What a game does with days. The plan, Advance, the forecast and Plan for me are built on this alone. */
export interface DowntimeRules<out G extends GameTypes = GameTypes> {
  /** The best first. */
  rests: readonly [Rest, ...Rest[]]
  kinds: readonly BlockKind<G>[]
  /** What a place may be equipped with, if the game cares. */
  equipment: string | null
  /** The numbers that a facility's doctor has, and the sheet and state that they make. */
  doctor: {
    numbers: readonly { id: string; label: string; usual: number; field: z.ZodType<number> }[]
    draft(numbers: Record<string, number>): { sheet: Record<string, unknown>; state?: Record<string, unknown> }
    read(doctor: Character<G>): Record<string, number>
  }

  /** The one day function: treatments, then `today.end()`, then healing. */
  playDay(world: World<G>, today: PlanDay<G>): void
  /** How hurt a character is, as the forecast draws it. */
  harm(character: Character<G>): number
  isFit(character: Character<G>): boolean
  /** The minute until which a character may be waiting for a timer, with nothing else changing. */
  waitsUntil(character: Character<G>): number
  /** What a day did for a character, in words for the report. */
  changes(before: Character<G>, after: Character<G>): string[]
  /** The clock has moved by so many minutes that did not pass for the character, whose timers keep their age. */
  clockSet(world: World<G>, who: Id, by: number): void
}

export const kindOf = <G extends GameTypes>(world: World<G>, { kind }: Pick<Block, 'kind'>): BlockKind<G> | undefined =>
  world.rules.downtime.kinds.find(({ id }) => id === kind)

/** What a block is for, if its patient still needs that. */
export function needOf(world: World, block: Pick<Block, 'kind' | 'who' | 'target'>): Need | undefined {
  const patient = block.who === null ? undefined : world.characters.find(block.who)
  const needs = patient && kindOf(world, block)?.needs(patient, world)
  return needs?.find(({ target }) => target === block.target)
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    downtime: DowntimeRules<G>
  }
}
