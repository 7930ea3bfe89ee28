import type { Draft } from '../engine/characters'
import type { Character, Game } from '../engine/records'

/** Tells the GM of something that could not be carried over, or was changed on the way. */
export type Note = (sentence: string) => void

/** A character in a file. */
export interface Arrival<out G extends Game = Game> {
  name: string
  /** Who she is where she came from, so that she is known again after the GM has renamed her. */
  origin: string
  /** Her row, in a file that has rows. */
  place?: string
  /** What the file says of her, as a new character or on top of `before`. Refuses if that cannot be read. */
  read(before: Character<G> | null, note: Note): Draft
}

/** A column of the roster's spreadsheet, which reads into `Part` of a character. */
export interface Column<out G extends Game = Game, out Part = G['sheet']> {
  header: string
  /** Other headers that mean it. Letter case, spaces and punctuation never matter. */
  aliases?: readonly string[]
  write(character: Character<G>): string | number
  /** Gets a cell that is not empty, and what the columns before it have made. Without it, the column is only written. */
  read?(cell: string, soFar: Part, note: Note): Partial<Part>
}

/** What a game adds to import and export. */
export interface FileRules<out G extends Game = Game> {
  columns: readonly Column<G>[]
  /** What she starts with and play then changes. An update leaves it as it is. */
  stateColumns?: readonly Column<G, G['state']>[]
  /** The game's own tool, whose JSON holds one character. */
  tool: {
    /** "an actor from …" */
    what: string
    wrote(json: unknown): boolean
    arrival(json: unknown): Arrival<G>
  }
  /** Her main numbers, in a line. */
  summary(character: Character<G>): string
  /** Her state in another campaign: with its times `moved` to that clock, ids of 0, and nothing left of any fight. */
  transplant(state: G['state'], moved: (minute: number | null) => number | null): Partial<G['state']>
}
