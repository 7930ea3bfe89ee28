import type { z } from 'zod'
import { profileSchema, type Character, type GameTypes } from '../engine/records'
import { parseOrRefuse, text } from '../engine/records/fields'
import { LIMITS } from '../engine/records/limits'
import { orRefusal, Refusal, refuse } from '../engine/refusal'
import { capitalised, listed } from '../engine/text/phrase'
import { plainName } from './cells'
import { columnFinder, type AnyColumn, type CsvTable } from './csv-table'
import { readStamp, type Stamp } from './export-stamp'
import { ownOrigin } from './own-characters'
import { allColumns, NAME, PLAYER, PROFILE_COLUMNS, STAMP } from './profile-columns'
import { unreadable, wrongGame, type Contents, type Destination, type Reader } from './reading'
import type { ImportedCharacter, Column, Likeness, Note, Proposal, RowCells } from './rules'

/** A row's cells that hold something, each with its header as the file has it. */
type Cells = Map<AnyColumn, { cell: string; header: string }>

/** What people put in a cell to say that it is empty. */
const NOTHING = /^(?::?[-–—]+:?|n\/a|none)$/i

/** A spreadsheet's own arithmetic, under its last row. */
const SUMS = /^(?:totals?|sum|average):?$/i

/** What a spreadsheet shows in place of a formula that it cannot work out. */
const FORMULA_ERROR = /^#(?:REF!|DIV\/0!|VALUE!|NAME[?!]|NUM!|NULL!|N\/A|SPILL!|CALC!|ERROR!)$/

const cellSchema = text('A cell', LIMITS.note)
const withinLimit = (cell: string) => parseOrRefuse(cellSchema, cell)

function readPart<Part extends object>(
  schema: z.ZodType<Part>,
  start: Part,
  columns: readonly Column<GameTypes, Part>[],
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

function likenessOf({ rules, files }: Reader, under: Likeness, cells: Cells, note: Note = () => {}): Likeness {
  if (!cells.size) return under
  const profile = readPart(profileSchema, under, PROFILE_COLUMNS, cells, note)
  return { ...profile, sheet: readPart(rules.sheet, under.sheet, files.columns, cells, note) }
}

/** `earlier` gives what a cell held when it last agreed with the roster, if that is known. */
function proposalOf(
  reader: Reader,
  given: Cells,
  before: Character,
  earlier: (column: AnyColumn, cell: string, ours: string) => string | undefined,
  note: Note,
): Proposal {
  const [was, known, now]: [Cells, Cells, Cells] = [new Map(), new Map(), new Map()]
  for (const [column, { cell, header }] of given) {
    const ours = String(column.write(before)).trim()
    const old = earlier(column, cell, ours)
    // A score that was left alone must not be held at its old value when its stats have changed.
    if (cell === ours || (column.isOverruled && cell === old)) continue
    if (reader.files.stateColumns?.some((one) => one === column) && cell !== old)
      note(`${column.header} stays as play has left it.`)
    now.set(column, { cell, header })
    if (old !== undefined) known.set(column, { cell, header })
    if (old !== undefined && old !== ours && column.isOverruled?.(before) !== false)
      was.set(column, { cell: old, header })
  }
  return {
    now: likenessOf(reader, before, now, note),
    known: likenessOf(reader, before, known),
    was: likenessOf(reader, before, was),
  }
}

function rowArrival(
  into: Destination,
  given: Cells,
  stamp: Stamp | null,
  source: string,
  place: string,
): ImportedCharacter {
  const { rules, files } = into
  const name = given.get(NAME)?.cell ?? ''
  if (!name) return unreadable('', 'It has no name.', place)
  const cells: RowCells = Object.fromEntries([...given].map(([{ header }, { cell }]) => [header, cell]))
  return {
    name,
    origin: stamp?.origin ?? `row:${source}:${plainName({ name })}`,
    formerOrigin: `row:${name}`,
    place,
    read(note) {
      if (given.size === 1) note('The row holds nothing but a name.')
      const profile = profileSchema.parse({ name: '?', side: given.has(PLAYER) ? 'party' : 'enemy' })
      const { sheet, ...draft } = likenessOf(into, { ...profile, sheet: rules.sheet.parse({}) }, given, note)
      return { ...draft, sheet: { ...sheet } }
    },
    state(sheet, note) {
      const stated = files.stateColumns?.filter((column) => given.has(column)) ?? []
      if (!stated.length) return {}
      return { ...readPart(rules.state, rules.state.parse(rules.freshState(sheet)), stated, given, note) }
    },
    row: {
      cells,
      against(before, last, note) {
        const isNewExport =
          stamp?.origin === ownOrigin(into.uuid, before.id) && last?.[STAMP.header] !== cells[STAMP.header]
        const earlier = (column: AnyColumn, cell: string, ours: string) =>
          isNewExport ? [cell, ours].find((text) => stamp?.held(column, text)) : last?.[column.header]
        return proposalOf(into, given, before, earlier, note)
      },
    },
  }
}

function checkGame({ header }: CsvTable, into: Destination): void {
  const known = ({ files }: Reader) => header.filter(columnFinder(files, files !== into.files)).length
  // One column that only another game has could be the GM's own.
  const other = into.others.find((reader) => known(reader) > known(into) + 1)
  if (other) wrongGame(other.rules.name, into)
}

function columnsOf(headers: string[], { files }: Reader): (AnyColumn | undefined)[] {
  const named = headers.map(columnFinder(files, true))
  named.forEach((column, i) => {
    const first = named.indexOf(column)
    if (column && first < i) refuse(`The columns “${headers[first]}” and “${headers[i]}” mean the same. Remove one.`)
  })
  return headers
    .map(columnFinder(files))
    .map((column, i, all) => named[i] ?? (named.includes(column) || all.indexOf(column) < i ? undefined : column))
}

/** `source` names the file, and `sheet` the page of a workbook that has several. */
export function readRows(table: CsvTable, into: Destination, source: string, sheet = ''): Contents {
  checkGame(table, into)
  const headers = table.header
  const columns = columnsOf(headers, into)
  const exported = allColumns(into.files)

  const notes: string[] = []
  const arrivals = table.rows.flatMap(({ number, cells }) => {
    const place = `${sheet && `${sheet}, `}${table.unit} ${number}`
    const read = readStamp(cells[columns.indexOf(STAMP)] ?? '', exported)
    // An exported row that was copied and given another name is someone else.
    const stamp = read?.held(NAME, cells[columns.indexOf(NAME)] ?? '') ? read : null
    const given: Cells = new Map()
    columns.forEach((column, i) => {
      const cell = cells[i] ?? ''
      if (column && cell && (!NOTHING.test(cell) || stamp?.held(column, cell)))
        given.set(column, { cell, header: headers[i] ?? '' })
    })
    const name = given.get(NAME)?.cell ?? ''
    const isSum = !stamp && SUMS.test(name) && number === table.rows.at(-1)?.number
    if (isSum) notes.push(`${capitalised(place)}, “${name}”, is taken for a sum and left out.`)
    if (isSum || !given.size) return []
    const broken = [...given].find(([column, { cell }]) => FORMULA_ERROR.test(cell) && !stamp?.held(column, cell))?.[1]
    if (broken) {
      const reason = `In column “${broken.header}”: its formula gives ${broken.cell}. Mend it in the spreadsheet.`
      return unreadable(name, reason, place)
    }
    if (!cells.slice(headers.length).some(Boolean)) return rowArrival(into, given, stamp, source, place)
    const reason = 'It has more cells than the header. A cell that holds the separator needs quotation marks.'
    return unreadable(name, reason, place)
  })

  const unread = headers.flatMap((header, i) =>
    !columns[i] && table.rows.some(({ cells }) => cells[i]) ? [header ? `“${header}”` : `number ${i + 1}`] : [],
  )
  const which = `The ${table.unit === 'row' ? 'column' : 'row'}${unread.length > 1 ? 's' : ''}`
  if (unread.length) notes.push(`${which} ${listed(unread, 12)} could not be carried over.`)
  return { arrivals, notes }
}
