import { changeCharacter, createCharacter, draftSchema, type Draft } from '../engine/characters'
import { profileSchema, type Character } from '../engine/records'
import { parseOrRefuse } from '../engine/records/fields'
import { isRecord, same } from '../engine/replayed-edit'
import { capitalised } from '../engine/text/phrase'
import type { World } from '../engine/world'
import type { Brought } from '../engine/records/import-record'
import { lastBrought } from './brought'
import { columnFinder } from './csv-table'
import { filled } from './loose-json'
import type { Match } from './matching'
import { merge, type Disagreement } from './merge'
import { roleOf, type Conflict, type PreviewEntry } from './preview'
import type { Reader } from './reading'
import type { ImportedCharacter, FileRules, Likeness, Note, Proposal } from './rules'

/** An arrival whose profile and sheet have been read. */
export interface Entry {
  arrival: ImportedCharacter
  draft: Draft
  brought: Brought
  notes: string[]
}

export function entryOf(arrival: ImportedCharacter): Entry {
  const notes: string[] = []
  const draft = arrival.read((note) => notes.push(note))
  const { origin, row } = arrival
  return { arrival, draft, notes, brought: row ? { origin, cells: row.cells } : { origin, draft } }
}

const unheard: Note = () => {}

export const newcomerDraft = ({ rules }: Reader, { arrival, draft }: Entry, note = unheard): Draft => ({
  ...draft,
  state: arrival.state?.(parseOrRefuse(rules.sheet, draft.sheet ?? {}), note),
  origin: arrival.origin,
})

function proposalOf({ rules }: Reader, entry: Entry, before: Character, files: Brought[], note: Note): Proposal {
  const last = lastBrought(files, entry.brought)
  if (entry.arrival.row) return entry.arrival.row.against(before, last?.cells, note)
  entry.notes.forEach(note)
  const over = (under: Partial<Likeness>, draft: Draft): Likeness => ({
    ...parseOrRefuse(profileSchema, { ...under, ...filled(draft) }),
    sheet: parseOrRefuse(rules.sheet, { ...under.sheet, ...draft.sheet }),
  })
  if (!last?.draft) return { was: before, known: before, now: over(before, entry.draft) }
  const was = over({}, draftSchema.parse(last.draft))
  const now = over(was, entry.draft)
  return { was, known: now, now }
}

const keyOf = ({ path }: Disagreement) => path.join('/')

/** The conflicts, by key, in which the file wins. With "all" it also wins those that the GM settled before. */
export type Taken = readonly string[] | 'all'

/** An update leaves the name, the injuries and all else that has happened in play. It brings back the archived. */
export function updateOf(
  reader: Reader,
  entry: Entry,
  before: Character,
  files: Brought[],
  taken: Taken,
  note = unheard,
): { draft: Draft; disagreements: Disagreement[] } {
  const { id, state, ...mine } = before
  const { was, known, now } = proposalOf(reader, entry, before, files, note)
  const own = { id: undefined, state: undefined, name: mine.name, origin: mine.origin }
  const blank = reader.rules.sheet.parse({})
  const disagreements: Disagreement[] = []
  const merged = merge({ was, known, now: { ...now, ...own } }, mine, {
    reopens: taken === 'all',
    isUntouched: ([top, part = '']) =>
      top === 'sheet' && mine.origin === null && same(Reflect.get(mine.sheet, part), Reflect.get(blank, part)),
    takes(disagreement) {
      disagreements.push(disagreement)
      return taken === 'all' || taken.includes(keyOf(disagreement))
    },
  })
  const draft = draftSchema.parse(merged)
  const archived = draft.archived && entry.draft.archived === true
  return { draft: { ...draft, archived, origin: mine.origin ?? entry.arrival.origin }, disagreements }
}

const inWords = (field: string) => field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

const withValue = (whole: unknown, [field, ...rest]: string[], value: unknown): unknown =>
  field !== undefined && isRecord(whole) ? { ...whole, [field]: withValue(whole[field], rest, value) } : value

/** Both values, as the roster's spreadsheet would write them. */
function conflictOf(files: FileRules, before: Character, disagreement: Disagreement): Conflict {
  const { inList, mine, theirs } = disagreement
  const path = inList ? disagreement.path.slice(0, -1) : disagreement.path
  const field = path.at(-1) ?? ''
  const columnFor = columnFinder(files)
  const column = columnFor(path.slice(-2).join(' ')) ?? columnFor(field)
  function words(value: unknown, picture: string): string {
    if (inList && value === undefined) return 'Removed'
    if (!column) return field === 'portrait' ? picture : String(value)
    return String(column.write(Object.assign({ ...before }, withValue(before, path, inList ? [value] : value))))
  }
  return {
    key: keyOf(disagreement),
    field: column?.header ?? capitalised(inWords(field)),
    mine: words(mine, 'The present picture'),
    theirs: words(theirs, 'Another picture'),
  }
}

const changedFields = (before: object, after: object): string[] =>
  Object.entries(after).flatMap(([field, value]) => (same(value, Reflect.get(before, field)) ? [] : [field]))

const UNLISTED = ['sheet', 'state', 'origin']

/** Tries an entry out in a world that is then thrown away. Refuses just as importing it would. */
export function previewEntry(world: World, reader: Reader, entry: Entry, match: Match | null, taken: Taken) {
  const shown = (character: Character, notes: Iterable<string>): PreviewEntry => ({
    name: entry.arrival.name,
    role: roleOf(character),
    summary: reader.files.summary(character),
    match: null,
    notes: [...new Set(notes)],
  })
  function asNewcomer() {
    const notes = [...entry.notes]
    const draft = newcomerDraft(reader, entry, (note) => notes.push(note))
    return shown(createCharacter(world, draft), notes)
  }
  if (!match) return asNewcomer()

  const notes: string[] = []
  const before = world.character(match.id)
  const files = world.imports.find(match.id)?.files ?? []
  const { draft, disagreements } = updateOf(reader, entry, before, files, taken, (note) => notes.push(note))
  const after = changeCharacter(world, before.id, draft)
  const restored = before.archived && !after.archived
  const changes = [...changedFields(before.sheet, after.sheet), ...changedFields(before, after)]
  return {
    ...(match.doubt ? asNewcomer() : shown(after, notes)),
    match: {
      name: before.name,
      doubt: match.doubt,
      restored,
      changes: changes.filter((field) => !UNLISTED.includes(field) && !(restored && field === 'archived')).map(inWords),
      conflicts: disagreements.map((disagreement) => conflictOf(reader.files, before, disagreement)),
    },
  }
}
