import type { Draft } from '../engine/characters'
import type { Character, GameTypes, Profile } from '../engine/records'

/** Tells the GM of something that could not be carried over, or was changed on the way. */
export type Note = (sentence: string) => void

/** All of a character that an update can change. */
export type Likeness = Profile & { sheet: object }

/** What a file says of someone on the roster. */
export interface Proposal {
  /** As the file had them when it last agreed with the roster. */
  was: Likeness
  /** As the file has them now, but only in the fields that `was` has a record of. */
  known: Likeness
  now: Likeness
}

/** A spreadsheet's row: what each cell holds, by its column's own header. */
export type RowCells = Record<string, string>

/** A character in a file. */
export interface ImportedCharacter<out G extends GameTypes = GameTypes> {
  name: string
  /** Who they are where they came from, so that they are known again after the GM has renamed them. */
  origin: string
  /** The origin that format 1 gave them, where that differs. */
  formerOrigin?: string
  /** Their row, in a file that has rows. */
  place?: string
  /** When their file says that they were last changed, in milliseconds since 1970. */
  modified?: number
  /** The profile and the sheet. Refuses if they cannot be read. */
  read(note: Note): Draft
  /** What has happened to them, which only a new character brings. */
  state?(sheet: G['sheet'], note: Note): Draft['state']
  /** A row speaks of only some fields, and is compared cell by cell. */
  row?: { cells: RowCells; against(before: Character<G>, last: RowCells | undefined, note: Note): Proposal }
}

/** A column of the roster's spreadsheet, which reads into `Part` of a character. */
export interface Column<out G extends GameTypes = GameTypes, out Part = G['sheet']> {
  header: string
  /** Other headers that mean it. Letter case, spaces and punctuation never matter. */
  aliases?: readonly string[]
  /** Looser words, which mean it only where no other column does. */
  synonyms?: readonly string[]
  /** Only for a score that follows from other columns: whether it has been set to something else. */
  isOverruled?(character: Character<G>): boolean
  write(character: Character<G>): string | number
  /** Gets a cell that is not empty, and what the columns before it have made. Without it, the column is only written. */
  read?(cell: string, soFar: Part, note: Note): Partial<Part>
}

/** What a game adds to import and export. */
export interface FileRules<out G extends GameTypes = GameTypes> {
  columns: readonly Column<G>[]
  /** What a character starts with and play then changes. An update leaves it as it is. */
  stateColumns?: readonly Column<G, G['state']>[]
  /** The game's own tool, whose JSON holds one character. */
  tool: {
    /** "an actor from …" */
    what: string
    wrote(json: unknown): boolean
    arrival(json: unknown): ImportedCharacter<G>
  }
  /** The main numbers, in a line. */
  summary(character: Character<G>): string
  /** A state in another campaign: with its times `moved` to that clock, ids of 0, and nothing left of any fight. */
  transplant(state: G['state'], moved: (minute: number | null) => number | null): Partial<G['state']>
}

declare module '../engine/rule-set' {
  interface RuleSet<out G extends GameTypes> {
    files(): Promise<FileRules<G>>
  }
}
