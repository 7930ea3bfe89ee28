import type { z } from 'zod'
import type { Command } from '../engine/command'
import type { InputLog } from '../engine/dice/real-table'
import type { Outcome } from '../engine/outcome'
import type { Character, GameTypes, Id } from '../engine/records'
import type { World } from '../engine/world'

/** A command that the tactics have chosen. Its input is complete, so that a forecast need not parse it. */
export interface Move {
  command: Command
  input: unknown
  /** It may be amended once its dice are known: see `secondThoughts`. */
  amendable?: boolean
  /** What is sent straight after it. */
  next?: Move
}

export const move = <G extends GameTypes, Input extends z.ZodType>(
  command: Command<G, Input>,
  input: z.output<Input>,
  amendable = false,
  next?: Move,
): Move => ({ command, input, amendable, next })

/** Someone who is about to act. */
export interface Scene<out G extends GameTypes> {
  world: World<G>
  self: Character<G>
  /** Those whom they would aid, themselves included. For an enemy there are none. */
  friends: readonly Character<G>[]
}

/** What the holder of the turn has to go on. */
export interface Turn<out G extends GameTypes> extends Scene<G> {
  /** The moves that they have made in this turn. */
  made: readonly Move[]
  /** Whom their side's orders have them attack next, if anyone is left. */
  pickTarget(): Character<G> | undefined
  /** For each of their weapons, the mean `strength` that one attack takes from that target. */
  harmTo(target: Id): readonly number[]
}

/** How a game's combatants behave in a forecast. Tactics only choose among commands, and hold no rule. */
export interface Tactics<out G extends GameTypes = GameTypes> {
  /** The same advice in words, for the screen. */
  advice: readonly string[]
  /** What dropping is, and what a lasting impairment is. */
  meanings: { drop: string; impairment: string }

  /** Still able to act, and so to be attacked. */
  canFight(character: Character<G>): boolean
  hasDropped(character: Character<G>): boolean
  /** Whether the game's `settle` could have anything to do for this character in a run, such as to end a hold. */
  needsSettling?(character: Character<G>): boolean
  /** The damage that it would take to drop them. */
  strength(character: Character<G>): number
  /** The ids of the character's lasting impairments. */
  impairments(character: Character<G>): Id[]

  /** One attack with each of the attacker's weapons, in the order of `Turn.harmTo`. */
  attacks(attacker: Character<G>, target: Character<G>): Move[]
  /** Null ends the turn. */
  nextMove(turn: Turn<G>): Move | null
  /** What a medic does with one round after the fight, for friends who are in danger. */
  tend(scene: Scene<G>): Move | null

  /** Whether a roll that comes with the passing of a turn could kill them, and could be bettered. */
  mightBeSaved(character: Character<G>): boolean
  /** The amendment that the party would make to a command that has just had these outcomes. */
  secondThoughts(world: World<G>, outcomes: readonly Outcome[]): InputLog | null
}

/** The place of the greatest number above 0, or −1. */
export function bestOf(worths: readonly number[]): number {
  const most = Math.max(0, ...worths)
  return most ? worths.indexOf(most) : -1
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    tactics(): Promise<Tactics<G>>
  }
}
