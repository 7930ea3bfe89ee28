import Papa from 'papaparse'
import { orRefusal, Refusal, refuse } from '../engine/refusal'
import { plainName } from './cells'
import { readRows } from './csv-rows'
import { findTables } from './csv-table'
import { isOwnJson, readOwnCharacters } from './own-characters'
import { checkCount, unreadable, wrongGame, type Contents, type Destination } from './reading'

const NOT_TEXT =
  'This is not UTF-8 text. In a spreadsheet, use Save As and choose .xlsx or “CSV UTF-8”; in an editor, “UTF-8”.'

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return refuse(NOT_TEXT)
  }
}

/** A key at the start of a line gives away JSON that has something before it, whose keys would pass for a header. */
const looksLikeJson = (start: string) => /^\s*(?:\{|\[\s*[{\]])/.test(start) || /^[ \t{[]*"[^"\n]+" ?:/m.test(start)

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (problem) {
    const line = /line \d+/.exec(String(problem))
    return refuse(`This JSON is damaged or cut short${line ? `, at ${line[0]}` : ''}. Save it again from its source.`)
  }
}

const noneOfOurs = ({ files }: Destination) =>
  `This is not ${files.tool.what}, a Tourniquet campaign or export, or spreadsheet rows under a header with “Name” in it.`

function readJson(json: unknown, into: Destination): Contents {
  if (isOwnJson(json)) return readOwnCharacters(json, into)
  const { tool } = into.files
  const entries: unknown[] = Array.isArray(json) ? json : [json]
  if (!entries.some(tool.wrote)) {
    const other = into.others.find(({ files }) => entries.some(files.tool.wrote))
    return other ? wrongGame(other.rules.name, into) : refuse(noneOfOurs(into))
  }
  checkCount(entries.length)
  const arrivals = entries.map((entry, i) => {
    const place = entries.length > 1 ? `entry ${i + 1}` : undefined
    const arrival = orRefusal(() => (tool.wrote(entry) ? tool.arrival(entry) : refuse(`It is not ${tool.what}.`)))
    return arrival instanceof Refusal ? unreadable('', arrival.message, place) : { ...arrival, place }
  })
  return { arrivals, notes: [] }
}

/** A spreadsheet is known by its file's name, without the ending or the number that a second download gets. */
const sourceOf = (file: string) => plainName({ name: file.replace(/( ?\(\d+\))?(\.\w+)?$/, '') }).slice(0, 200)

const together = (parts: Contents[], into: Destination): Contents =>
  parts.some(({ arrivals, notes }) => arrivals.length || !notes.length)
    ? { arrivals: parts.flatMap(({ arrivals }) => arrivals), notes: [...new Set(parts.flatMap(({ notes }) => notes))] }
    : refuse(noneOfOurs(into))

export interface Worksheet {
  sheet: string
  data: unknown[][]
}

const cellText = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ''))

/** Reads each page of a workbook as the text that it would be saved as. */
export function readWorksheets(file: string, sheets: Worksheet[], into: Destination): Contents {
  const parts = sheets.flatMap(({ sheet, data }): Contents[] => {
    const text = Papa.unparse(
      data.map((row) => row.map(cellText)),
      { delimiter: '\t' },
    )
    const tables = findTables(text, into.files)
    if (tables.length)
      return tables.map((table) => readRows(table, into, sourceOf(file), sheets.length > 1 ? sheet : ''))
    return text.trim() ? [{ arrivals: [], notes: [`The sheet “${sheet}” has no “Name” header, and is left out.`] }] : []
  })
  return together(parts, into)
}

/** Reads any file that is text. What it holds decides how, and not its name. */
export function readText(file: string, bytes: Uint8Array, into: Destination): Contents {
  // Text that was copied from a chat or a wiki may still have its code fence.
  const text = decode(bytes).replace(/^\s*```\w*\s(.*)```\s*$/s, '$1')
  if (text.includes('\0')) refuse(NOT_TEXT)
  if (!text.trim()) refuse('This is empty.')
  if (looksLikeJson(text.slice(0, 1_000))) return readJson(parseJson(text), into)
  const parts = findTables(text, into.files).map((table) => readRows(table, into, sourceOf(file)))
  return together(parts, into)
}
