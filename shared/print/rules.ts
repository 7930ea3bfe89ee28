import type { Character, Game } from '../engine/records'
import type { Band } from './blocks'

/** What a game adds to the printed sheet. */
export interface SheetRules<out G extends Game = Game> {
  /** All that comes between her name and her notes. Null asks for a blank sheet. */
  bands(character: Character<G> | null): Band[]
}
