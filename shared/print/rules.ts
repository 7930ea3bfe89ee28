import type { Character, GameTypes } from '../engine/records'
import type { Band } from './blocks'

/** What a game adds to the printed sheet. */
export interface SheetRules<out G extends GameTypes = GameTypes> {
  /** All that comes between the name and the notes. Null asks for a blank sheet. */
  bands(character: Character<G> | null): Band[]
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    print(): Promise<SheetRules<G>>
  }
}
