import { Refusal, refuse } from '../engine/refusal'
import { readRows } from './csv-rows'
import { findTable } from './csv-table'
import { isOwnJson, readOwnCharacters } from './own-characters'
import { checkCount, orRefusal, unreadable, wrongGame, type Contents, type Destination } from './reading'

const NOT_TEXT = 'This is not UTF-8 text. In a spreadsheet, use Save As and choose “CSV UTF-8”; in an editor, “UTF-8”.'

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

/** Reads any file that is text. What it holds decides how, and not its name. */
export function readText(bytes: Uint8Array, into: Destination): Contents {
  // Text that was copied from a chat or a wiki may still have its code fence.
  const text = decode(bytes).replace(/^\s*```\w*\s(.*)```\s*$/s, '$1')
  if (text.includes('\0')) refuse(NOT_TEXT)
  if (!text.trim()) refuse('This is empty.')
  if (looksLikeJson(text.slice(0, 1_000))) return readJson(parseJson(text), into)
  return readRows(findTable(text, into.files) ?? refuse(noneOfOurs(into)), into)
}
