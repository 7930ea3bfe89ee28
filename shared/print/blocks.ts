import { BODY, CAPTION, textStyle, rule, words, type TextStyle, type Graphic } from './marks'

// A sheet is bands, one below another. A band is columns side by side, and a column is sections of blocks.

/** It is never split between pages. */
export interface Drawing {
  height: number
  marks: Graphic[]
}

export interface Passage {
  text: string
  textStyle: TextStyle
}

/** Passages one below another, each wrapped to the width. */
export interface Cell {
  x: number
  width: number
  passages: Passage[]
}

/** It grows with its text, and runs on to the next page if it must. */
export interface Row {
  cells: Cell[]
  /** With y = 0 at the middle of the first line. */
  marks?: Graphic[]
  /** The least number of lines that it takes. */
  lines?: number
  /** It has no space above or below its text. */
  tight?: boolean
  /** Where it has a line under it. The default is under the last line. */
  ruled?: 'each line' | 'nowhere'
}

export interface Section {
  /** Drawn again on each page that the section reaches. */
  head?: Drawing
  body: (Drawing | Row)[]
  /** The width of its lines. Room that is left over gets more of them, to pencil on. */
  ruled?: number
  /** It gets no lines beyond its own. */
  full?: boolean
  /** It hangs beside the body, from under the head. */
  beside?: Drawing
}

export interface Column {
  x: number
  sections: Section[]
}

export interface Band {
  columns: Column[]
  /** The same sections in other places, for when that makes the band shorter. */
  rearranged?: Column[]
  /** The space above it. */
  gap?: number
}

/** A band of one column, as wide as the page. */
export const across = (...sections: Section[]): Band => ({ columns: [{ x: 0, sections }] })

export const passage = (text: string | number, style = BODY): Passage => ({ text: String(text), textStyle: style })

export const cell = (x: number, width: number, ...passages: Passage[]): Cell => ({ x, width, passages })

/** A small label and its text, from `x` to `end`. */
export const labelledCells = (label: string, text: string | number, x: number, end: number, indent: number): Cell[] => [
  cell(x, indent, passage(label, CAPTION)),
  cell(x + indent, end - x - indent, passage(text)),
]

export const HEADING_HEIGHT = 26

/** A title over a heavy line. `aside` is a hint at the right. */
export const heading = (title: string, width: number, aside = ''): Drawing => ({
  height: HEADING_HEIGHT,
  marks: [
    words(title, 0, 11, textStyle('serif', 18), { room: aside ? width * 0.58 : width }),
    words(aside, width, 12, CAPTION, { align: 'right', room: width * (title.length > 20 ? 0.4 : 0.6) }),
    rule(0, HEADING_HEIGHT - 1, width, 1.8),
  ],
})
