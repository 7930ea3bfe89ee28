import type { z } from 'zod'
import { parseOrRefuse, text } from '../engine/fields'
import { LIMITS } from '../engine/limits'
import { listed } from '../engine/phrase'
import { profileSchema, type Character, type Game } from '../engine/records'
import { Refusal, refuse } from '../engine/refusal'
import type { Arrival, Column, Note } from './rules'
import { columnFinder, type AnyColumn, type Table } from './csv-table'
import { NAME, PLAYER, PROFILE_COLUMNS } from './profile-columns'
import { orRefusal, unreadable, wrongGame, type Contents, type Destination, type Reader } from './reading'

/** A row's cells that hold something, each with its header as the file has it. */
type Cells = Map<AnyColumn, { cell: string; header: string }>

/** What people put in a cell to say that it is empty. */
const NOTHING = /^(?::?[-–—]+:?|n\/a|none)$/i

/** A spreadsheet's own arithmetic, under its last row. */
const SUMS = /^(?:totals?|sum|average):?$/i

const cellSchema = text('A cell', LIMITS.note)
const withinLimit = (cell: string) => parseOrRefuse(cellSchema, cell)

function readPart<Part extends object>(
  schema: z.ZodType<Part>,
  start: Part,
  columns: readonly Column<Game, Part>[],
  cells: Cells,
  note: Note,
): Part {
  const through = (check: (part: Part) => Part) =>
    columns.reduce((part, column) => {
      const given = cells.get(column)
      if (!given) return part
      const next = orRefusal(() => check({ ...part, ...column.read?.(withinLimit(given.cell), part, note) }))
      return next instanceof Refusal ? refuse(`In column “${given.header}”: ${next.message}`) : next
    }, start)
  // Checking after every cell is slow, and is needed only to name the one at fault.
  return schema.safeParse(through((part) => part)).data ?? through((part) => parseOrRefuse(schema, part))
}

function rowArrival({ rules, files }: Reader, given: Cells, place: string): Arrival {
  const name = given.get(NAME)?.cell ?? ''
  if (!name) return unreadable('', 'It has no name.', place)
  return {
    name,
    origin: `row:${name}`,
    place,
    read(before: Character | null, note) {
      // A cell that was exported and left alone changes nothing, even if it is a score whose stats have changed.
      const cells: Cells = new Map(
        [...given].filter(([column, { cell }]) => !before || cell !== String(column.write(before)).trim()),
      )
      if (given.size === 1 && !before) note('The row holds nothing but a name.')
      const profile = before ?? profileSchema.parse({ name: '?', side: given.has(PLAYER) ? 'party' : 'enemy' })
      const draft = readPart(profileSchema, profile, PROFILE_COLUMNS, cells, note)
      const sheet = readPart(rules.sheet, before?.sheet ?? rules.sheet.parse({}), files.columns, cells, note)
      const stated = files.stateColumns?.filter((column) => cells.has(column)) ?? []
      if (before) for (const { header } of stated) note(`${header} stays as play has left it.`)
      const state = stated.length
        ? readPart(rules.state, rules.state.parse(rules.freshState(sheet)), stated, cells, note)
        : {}
      return { ...draft, sheet: { ...sheet }, state: { ...state } }
    },
  }
}

function checkGame({ header }: Table, into: Destination): void {
  const known = ({ files }: Reader) => header.filter(columnFinder(files)).length
  // One column that only another game has could be the GM's own.
  const other = into.others.find((reader) => known(reader) > known(into) + 1)
  if (other) wrongGame(other.rules.name, into)
}

export function readRows(table: Table, into: Destination): Contents {
  checkGame(table, into)
  const headers = table.header
  const columns = headers.map(columnFinder(into.files))
  columns.forEach((column, i) => {
    const first = columns.indexOf(column)
    if (column && first < i) refuse(`The columns “${headers[first]}” and “${headers[i]}” mean the same. Remove one.`)
  })

  const notes: string[] = []
  const arrivals = table.rows.flatMap(({ number, cells }) => {
    const given: Cells = new Map()
    columns.forEach((column, i) => {
      const cell = cells[i] ?? ''
      if (column && cell && !NOTHING.test(cell)) given.set(column, { cell, header: headers[i] ?? '' })
    })
    const name = given.get(NAME)?.cell ?? ''
    const isSum = SUMS.test(name) && number === table.rows.at(-1)?.number
    if (isSum) notes.push(`Row ${number}, “${name}”, is taken for a sum and left out.`)
    if (isSum || !given.size) return []
    if (!cells.slice(headers.length).some(Boolean)) return rowArrival(into, given, `row ${number}`)
    const reason = 'It has more cells than the header. A cell that holds the separator needs quotation marks.'
    return unreadable(name, reason, `row ${number}`)
  })

  const unread = headers.flatMap((header, i) =>
    !columns[i] && table.rows.some(({ cells }) => cells[i]) ? [header ? `“${header}”` : `number ${i + 1}`] : [],
  )
  const which = unread.length > 1 ? 'The columns' : 'The column'
  if (unread.length) notes.push(`${which} ${listed(unread, 12)} could not be carried over.`)
  return { arrivals, notes }
}
