import type { z } from 'zod'
import type { Character, GameTypes, Id } from '../records'
import { refuse } from '../refusal'
import type { World } from '../world'
import type { Action, Check, Item, Step, TimedEffect } from './schema'

export interface CheckResult {
  success: boolean
  margin: number
  critical?: boolean
}

/** Why a step is happening. */
export interface Cause {
  /** The action, item, weapon or effect. An injury takes this name. */
  name: string
  /** Whoever acted, if anyone did. */
  actor: Id | null
  /** The effect that is at work, whose injury cannot heal while it lasts. */
  effect?: TimedEffect
  /** The damage adds the margin of a critical success. */
  critical?: boolean
}

type StepOf<Kind> = Extract<Step, { kind: Kind }>

export interface Named {
  id: string
  name: string
}

/** Something that befalls a character with nobody acting: fire, hunger, a fall. */
export interface Hazard {
  /** "On fire" */
  name: string
  /** What can be typed after a character's name, besides the hazard's own, in lower case: "burning", "falls". */
  words: readonly string[]
  /** The number that it takes, if it takes one: `{ unit: 'meters', usual: 4 }`. */
  number?: { unit: string; usual: number }
  /** Machines and vehicles are untouched by it, as by hunger. */
  ofTheLiving?: boolean
  /** Its steps, for that number. A hazard that lasts is one `effect` step. */
  steps(number: number): Step[]
}

export const usualSteps = (hazard: Hazard) => hazard.steps(hazard.number?.usual ?? 0)

/** The effects that a hazard leaves on its bearer. */
export const effectsOfHazard = (hazard: Hazard) =>
  usualSteps(hazard).flatMap((step) => (step.kind === 'effect' ? [step.effect] : []))

/** What the data in `schema.ts` means in one game. Each hook refuses an id that the game does not have. */
export interface ActionRules<out G extends GameTypes> {
  /** The ids that a step or a check can name, for forms and for putting them into words. */
  vocabulary: Record<'stats' | 'damageTypes' | 'conditions' | 'specials', readonly Named[]> & {
    /** A target's numbers that a roll can be against, and whether a roll can name a skill. */
    defenses?: readonly { id: 'defense' | 'willpower'; name: string }[]
    skills?: boolean
  }
  /** What anyone can do, besides attacking. */
  common: readonly Action[]
  hazards: readonly Hazard[]
  /** Offered by name on every sheet, with ids of 0. */
  starterItems: readonly Item[]

  /** The game's effect. It gives a whole one from a title alone. */
  effect: z.ZodType<G['state']['effects'][number]>
  /** What an effect does besides its `timing`, a line for each part: its modifiers, and how many rounds it lasts. */
  modifierWords(effect: G['state']['effects'][number]): string[]
  /** What keeps an action's damage from reaching its target, in a game whose cover can. */
  whyNoWayTo?(actor: Character<G>, target: Character<G>): string | null
  /** Why an action is not for this target, as letting go is not for someone whom another holds. */
  whyNotFor?(world: World<G>, actor: Character<G>, action: Action, target: Character<G>): string | null

  /** Weapons as they are typed on a sheet, for the library. */
  readWeapons(typed: string): G['sheet']['weapons']
  weaponsAsTyped(weapons: G['sheet']['weapons']): string

  /** Why a character can take no action at all, as a sentence, or null. */
  whyUnable(character: Character<G>): string | null
  /** The chance that `check` would succeed now. `name` is that of the action or the effect that calls for it. */
  odds(world: World<G>, who: Id, check: Check, other: Id | null, name?: string): number

  /** AP is counted only in a fight, and lack of it stops nothing. */
  spendAp(world: World<G>, who: Id, ap: number): void
  check(world: World<G>, who: Id, check: Check, other: Id | null, title: string): CheckResult
  /** In a game where an action on an area is one roll: that roll's result against each target. */
  checkArea?(world: World<G>, who: Id, check: Check, targets: Id[], title: string): CheckResult[]

  damage(world: World<G>, who: Id, amount: number, step: StepOf<'damage'>, cause: Cause): void
  heal(world: World<G>, who: Id, amount: number, cause: Cause): void
  condition(world: World<G>, who: Id, step: StepOf<'condition'>, cause: Cause): void
  clear(world: World<G>, who: Id, step: StepOf<'clear'>, cause: Cause): void
  /** `rounds` replaces the effect's own duration. */
  giveEffect(world: World<G>, who: Id, effect: object, rounds?: number): void
  /** Takes the effect away, reports that, and lets its injury heal. */
  endEffect(world: World<G>, who: Id, id: Id): void
  special(world: World<G>, who: Id, step: StepOf<'special'>, cause: Cause): void
}

/** The game's own id for what a step or a check names. */
export const known = <T extends string>(ids: readonly T[], id: string, what: string): T =>
  ids.find((one) => one === id) ?? refuse(`This game has no ${what} called “${id}”.`)
