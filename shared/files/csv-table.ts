import Papa from 'papaparse'
import type { Character, GameTypes } from '../engine/records'
import { withCommas } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'
import { bare } from './cells'
import { stampFor } from './export-stamp'
import { allColumns, NAME, STAMP } from './profile-columns'
import type { Column, FileRules } from './rules'

export type AnyColumn = Column<GameTypes, object>

/** A spreadsheet would run such a cell as a formula. An apostrophe before it keeps it text, and is dropped on reading. */
const FORMULA = /^(?![+-]?\d+(?:\.\d+)?$)'*[=+\-@\t\r]/

const cleaned = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).trim()

const csvLine = (cells: (string | number)[]) => `${Papa.unparse([cells], { escapeFormulae: FORMULA })}\r\n`

export function rosterCsv(files: FileRules, campaign: string) {
  const columns = allColumns(files)
  return {
    // Without the byte order mark, Excel reads the file in the computer's old code page.
    header: `\uFEFF${csvLine([...columns, STAMP].map(({ header }) => header))}`,
    rowOf(character: Character) {
      const cells = columns.map((column) => column.write(character))
      return csvLine([...cells, stampFor(campaign, character, cells)])
    },
  }
}

/** Finds the column that a header means. A `strict` one takes no synonyms. */
export function columnFinder(files: FileRules, strict = false): (header: string) => AnyColumn | undefined {
  const columns = [...allColumns(files), STAMP]
  const under = (namesOf: (column: AnyColumn) => readonly string[]) =>
    columns.flatMap((column) => namesOf(column).map((name) => [bare(name), column] as const))
  const byName = new Map([
    ...under(({ synonyms = [] }) => (strict ? [] : synonyms)),
    ...under(({ header, aliases = [] }) => [header, ...aliases]),
  ])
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

/** The first header, going by the separator that gives any line a name and the most columns that we know. */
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
  const [best] = candidates.toSorted((a, b) => b.known - a.known)
  return candidates.find(({ separator, known }) => separator === best?.separator && known > 1) ?? best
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
  refuse(`One spreadsheet can hold at most ${withCommas(MOST_CELLS)} cells. Delete its empty rows and columns.`)
}

interface Row {
  /** The number that a spreadsheet gives it. */
  number: number
  cells: string[]
}

export interface CsvTable {
  header: string[]
  /** Each row below the header that holds anything. */
  rows: Row[]
  /** What the spreadsheet has for each character. */
  unit: 'row' | 'column'
}

/** A sheet with its labels down the first column has a column for each character, and is turned. */
function upright(table: CsvTable, files: FileRules): CsvTable {
  const columnFor = columnFinder(files)
  const at = table.header.findIndex(Boolean)
  const lines = [table.header, ...table.rows.map(({ cells }) => cells)]
  const header = lines.map((cells) => cells[at] ?? '')
  const known = (labels: string[]) => new Set(labels.flatMap((label) => columnFor(label) ?? [])).size
  if (known(header) <= known(table.header) || 3 * known(header) < header.length) return table
  const rows = table.header.map((_, i) => ({ number: i + 1, cells: lines.map((cells) => cells[i] ?? '') }))
  return { header, rows: rows.slice(at + 1), unit: 'column' }
}

/** Every table, each under a header of its own. It stops one row past the most that can be imported. */
export function findTables(given: string, files: FileRules): CsvTable[] {
  const text = withoutEmptyEnd(given)
    .split(/\r\n?|\n/, MOST_CELLS + 1)
    .join('\n')
  const found = findHeader(text, files)
  if (!found) return []
  checkCells(text, found.separator)

  const columnFor = columnFinder(files)
  function isHeader(cells: string[]): boolean {
    const written = cells.filter(Boolean)
    if (!written.some((cell) => cell.length < 20 && columnFor(cell) === NAME)) return false
    const known = new Set(written.flatMap((cell) => columnFor(cell) ?? [])).size
    return known > 1 && 2 * known >= written.length
  }

  const tables: CsvTable[] = []
  let number = found.above
  let count = 0
  Papa.parse<string[]>(tightened(text.slice(found.start), found.separator), {
    delimiter: found.separator,
    newline: '\n',
    transform: cleaned,
    step({ data: cells, errors }, parser) {
      number++
      if (errors.length) refuse(`Row ${number} has a quotation mark that is not closed where its cell ends.`)
      const table = tables.at(-1)
      if (table && !isHeader(cells)) {
        if (!cells.some((cell, i) => cell && cell !== table.header[i])) return
        table.rows.push({ number, cells })
        if (++count > LIMITS.importedCharacters) parser.abort()
        return
      }
      // One cell alone above a header is its title.
      const [last, before] = [table?.rows.at(-1), table?.rows.at(-2)]
      const standsApart = last && (last.number === number - 1 || last.number - 1 > (before?.number ?? last.number))
      if (standsApart && last.cells.filter(Boolean).length === 1) table?.rows.pop()
      tables.push({ header: cells, rows: [], unit: 'row' })
    },
  })
  return tables.map((table) => upright(table, files))
}
