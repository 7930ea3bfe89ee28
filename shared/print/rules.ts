import type { Place } from '../art/parts'
import type { JournalLine } from '../engine/journal'
import type { Character, GameTypes } from '../engine/records'
import type { World } from '../engine/world'
import type { Ailments } from '../players/standing'
import type { Band } from './blocks'
import type { PrintedCard } from './cards'
import type { Tally } from './tallies'

/** What a game adds to what is printed. */
export interface SheetRules<out G extends GameTypes = GameTypes> {
  /** All that comes between the name and the notes. Null asks for a blank sheet. */
  bands(character: Character<G> | null): Band[]
  /** For the recap. It is only ever given a character from whom the secrets have been taken. */
  ailments(character: Character<G>): Ailments
  /** Where the figure is marked. */
  hurtPlaces(character: Character<G>): Place[]
  /** What the GM ticks off for one creature in a fight. The first may be long. */
  tallies(character: Character<G>): [Tally, ...Tally[]]
  /** For a game that has cards. */
  deck?: {
    name: string
    /** The type of the journal lines that tell of a card's being dealt. */
    dealt: string
    /** The whole deck, and then those that the GM has written. */
    cards(world: World<G>, dealt: JournalLine[]): PrintedCard[]
  }
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    print(): Promise<SheetRules<G>>
  }
}
