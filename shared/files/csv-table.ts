import Papa from 'papaparse'
import { LIMITS } from '../engine/limits'
import type { Character, Game } from '../engine/records'
import { refuse } from '../engine/refusal'
import type { Column, FileRules } from './rules'
import { bare } from './cells'
import { allColumns, NAME } from './profile-columns'

export type AnyColumn = Column<Game, object>

/** A spreadsheet would run such a cell as a formula. An apostrophe before it keeps it text, and is dropped on reading. */
const FORMULA = /^(?![+-]?\d+(?:\.\d+)?$)'*[=+\-@\t\r]/

const cleaned = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).trim()

const csvLine = (cells: (string | number)[]) => `${Papa.unparse([cells], { escapeFormulae: FORMULA })}\r\n`

export function rosterCsv(files: FileRules) {
  const columns = allColumns(files)
  return {
    // Without the byte order mark, Excel reads the file in the computer's old code page.
    header: `\uFEFF${csvLine(columns.map(({ header }) => header))}`,
    rowOf: (character: Character) => csvLine(columns.map((column) => column.write(character))),
  }
}

/** Finds the column that a header means. */
export function columnFinder(files: FileRules): (header: string) => AnyColumn | undefined {
  const named = allColumns(files).flatMap((column) =>
    [column.header, ...(column.aliases ?? [])].map((name) => [bare(name), column] as const),
  )
  const byName = new Map(named)
  return (header) => byName.get(bare(header))
}

const SEPARATORS = [',', ';', '\t', '|']
const LINES_ABOVE_A_HEADER = 100
const LINES_OF_A_TITLE = 4

/** In a file that was typed, a quoted cell may have a space before it, which would hide its quotation marks. */
const tightened = (text: string, separator: string) =>
  text.replace(
    new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*){0,${LIMITS.note}}") *(?=[${separator}]|$)`, 'gm'),
    '$1$2',
  )

/** The line with a name and the most columns that we know, and the separator that gives them. */
function findHeader(text: string, files: FileRules) {
  const columnFor = columnFinder(files)
  let start = 0
  const candidates = text.split('\n', LINES_ABOVE_A_HEADER).flatMap((line, above) => {
    const place = { above, start }
    start += line.length + 1
    return SEPARATORS.flatMap((separator) => {
      const columns = new Set(
        line
          .slice(0, LIMITS.note)
          .split(separator, LIMITS.list)
          .flatMap((cell) => columnFor(cell) ?? []),
      )
      // Far down a file, a line that says only "Name" is more likely prose than a header.
      return columns.has(NAME) && (columns.size > 1 || above < LINES_OF_A_TITLE)
        ? [{ ...place, separator, known: columns.size }]
        : []
    })
  })
  return candidates.sort((a, b) => b.known - a.known)[0]
}

const BLANKS = new Set([...SEPARATORS, ' ', '\r', '\n'].map((mark) => mark.charCodeAt(0)))

/** A spreadsheet that was formatted to its last row saves a million empty ones. */
function withoutEmptyEnd(text: string): string {
  let end = text.length
  for (let at = end - 1; at >= 0 && BLANKS.has(text.charCodeAt(at)); at--) if (text[at] === '\n') end = at
  return text.slice(0, end)
}

const MOST_CELLS = 200 * LIMITS.importedCharacters

function checkCells(text: string, separator: string): void {
  if (text.split(new RegExp(`[${separator}\\n]`), MOST_CELLS + 1).length <= MOST_CELLS) return
  refuse(
    `One spreadsheet can hold at most ${MOST_CELLS.toLocaleString('en')} cells. Delete its empty rows and columns.`,
  )
}

export interface Table {
  header: string[]
  /** Each row below the header that holds anything, with the number that a spreadsheet gives it. */
  rows: { number: number; cells: string[] }[]
}

/** It stops one row past the most that can be imported. */
export function findTable(given: string, files: FileRules): Table | null {
  const text = withoutEmptyEnd(given)
    .split(/\r\n?|\n/, MOST_CELLS + 1)
    .join('\n')
  const found = findHeader(text, files)
  if (!found) return null
  checkCells(text, found.separator)

  const table: Table = { header: [], rows: [] }
  let number = found.above
  Papa.parse<string[]>(tightened(text.slice(found.start), found.separator), {
    delimiter: found.separator,
    newline: '\n',
    transform: cleaned,
    step({ data: cells, errors }, parser) {
      number++
      if (errors.length) refuse(`Row ${number} has a quotation mark that is not closed where its cell ends.`)
      const addsSomething = cells.some((cell, i) => cell && cell !== table.header[i])
      if (!table.header.length) table.header = cells
      else if (addsSomething) table.rows.push({ number, cells })
      if (table.rows.length > LIMITS.importedCharacters) parser.abort()
    },
  })
  return table
}
