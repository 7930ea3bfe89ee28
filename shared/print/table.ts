import { cell, heading, passage, type Passage, type Row, type Section } from './blocks'
import { CAPTION, FAINT, moved, rule, words, type Graphic } from './marks'

/** What stands in a table's cell. Marks have their origin at the left of its first line. */
export interface Entry {
  passages?: Passage[]
  marks?: Graphic[]
  /** How far its text is set in, to clear its marks. */
  indent?: number
  lines?: number
}

interface PrintedTable {
  title: string
  aside?: string
  width: number
  /** Each column's caption, and where it starts. */
  columns: [caption: string, x: number][]
  rows: (string | Passage | Entry)[][]
}

const entryOf = (given: string | Passage | Entry): Entry =>
  typeof given === 'string' ? { passages: [passage(given)] } : 'text' in given ? { passages: [given] } : given

export function table({ title, aside, width, columns, rows }: PrintedTable): Section {
  const top = heading(title, width, aside)
  const height = top.height + 22
  const captions = columns.map(([caption, x]) => words(caption, x, top.height + 11, CAPTION))

  const rowOf = (entries: Entry[]): Row => {
    const placed = entries.map((entry, i) => {
      const next = columns[i + 1]
      return { ...entry, x: columns[i]?.[1] ?? 0, end: next ? next[1] - 6 : width }
    })
    return {
      cells: placed.map(({ x, end, indent = 0, passages = [] }) => cell(x + indent, end - x - indent, ...passages)),
      marks: placed.flatMap(({ x, marks = [] }) => moved(marks, x, 0)),
      lines: Math.max(...entries.map(({ lines = 1 }) => lines)),
    }
  }
  return {
    head: { height, marks: [...top.marks, ...captions, rule(0, height, width, 0.8, FAINT)] },
    body: rows.map((row) => rowOf(row.map(entryOf))),
    ruled: width,
  }
}
