import type { CommandRequest } from '../engine/command'
import type { Character, GameTypes } from '../engine/records'
import type { World } from '../engine/world'
import type { Tone } from '../engine/text/phrase'
import type { OpenState } from './rules'

/** A line of a list on a phone. */
export interface Entry {
  title: string
  /** At the right: a count, or the time that is left. */
  value?: string
  detail?: string
  /** The title's colour in the recap. */
  tone?: Tone
  /** A segment of the wound bar, before the title. */
  mark?: OpenState['bar']['parts'][number]
}

export interface Score {
  label: string
  value: string
  /** What it is out of. */
  full?: number
}

/** A player's own character, in the game's words. */
export interface OwnSheet {
  /** Beside the name: "9/12", or "VIT 2/3". */
  score: string
  /** What changes in play: AP, armor, Edge or Luck. */
  counters: Score[]
  conditions: Entry[]
  injuries: Entry[]
  /** The `face` of the game's card, for each card that the character bears. */
  cards: object[]
  ammunition: Entry[]
  stats: Score[]
  scores: Score[]
  lists: { title: string; entries: Entry[] }[]
}

/** A kind of turn that a player may choose, such as a fast one. */
export interface Pace {
  label: string
  detail: string
  chosen: boolean
  request: CommandRequest
}

/** What a game shows on a player's phone. It is only ever given a character from whom the secrets have been taken. */
export interface PhoneRules<out G extends GameTypes = GameTypes> {
  sheet(character: Character<G>, fighting: boolean): OwnSheet
  paces(character: Character<G>, settings: World<G>['campaign']['settings']): Pace[]
  /** What one roll is called, by its purpose. */
  rollNames: Partial<Record<string, string>>
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    phone(): Promise<PhoneRules<G>>
  }
}
