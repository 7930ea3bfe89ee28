import type { z } from 'zod'
import type { Chapter, JournalPage, readJournal } from '@shared/api/calls/journal'
import { encounterStarted } from '@shared/engine/fight/encounters'
import type { JournalLine } from '@shared/engine/journal'
import { isOutcome } from '@shared/engine/outcome'
import type { Id } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { eveningBegan } from '@shared/journal/outcomes'
import type { CampaignFile } from '../storage/campaign-file'
import { wordTerms } from '../storage/journal-search'
import { lineInRow } from '../storage/journal-rows'

type Filters = z.output<typeof readJournal.input>

/** The lines from `first` to `last`. A paused fight has other lines among its own, so it also has `encounter`. */
interface Span {
  first: Id
  last: Id
  encounter: Id | null
}

const EVERYTHING: Span = { first: 0, last: Number.MAX_SAFE_INTEGER, encounter: null }

function spanOf(file: CampaignFile, chapter: Id): Span {
  const line = file.read('journal', chapter) ?? refuse('That part of the journal has been undone.')
  if (line.type === eveningBegan.type) {
    const [next] = file.ids('SELECT id FROM journal WHERE type = ? AND id > ? ORDER BY id LIMIT 1', line.type, chapter)
    return { ...EVERYTHING, first: chapter, last: next ? next - 1 : EVERYTHING.last }
  }
  const [last = chapter] = file.ids('SELECT max(id) FROM journal WHERE encounter = ?', line.encounter)
  return { first: chapter, last, encounter: line.encounter }
}

// FTS5 narrows its search only for bounds that are bound as integers.
const bound = (span: Span) => ({ ...span, first: BigInt(span.first), last: BigInt(span.last) })
const OF_THE_FIGHT = '(@encounter IS NULL OR encounter = @encounter)'

const parsed = (images: unknown[]): JournalLine[] => images.map((image) => lineInRow(String(image)))

function newestLines(file: CampaignFile, filters: Filters, count: number) {
  const { search, who, kind, chapter, routine, before } = filters
  const span = chapter === null ? EVERYTHING : spanOf(file, chapter)
  const values = { ...bound({ ...span, last: Math.min(span.last, (before ?? Infinity) - 1) }), count }
  const words = wordTerms(search)
  if (search.trim() && !words.length) return []

  const match = [...words, who && `who:"${who}"`, kind && `kind:"${kind}"`].filter(Boolean).join(' AND ')
  const wanted = routine ? OF_THE_FIGHT : `${OF_THE_FIGHT} AND NOT quiet`
  const query = match
    ? `SELECT data FROM journal_search CROSS JOIN journal ON id = journal_search.rowid
       WHERE journal_search MATCH @match AND journal_search.rowid BETWEEN @first AND @last AND ${wanted}
       ORDER BY journal_search.rowid DESC LIMIT @count`
    : `SELECT data FROM journal WHERE id BETWEEN @first AND @last AND ${wanted} ORDER BY id DESC LIMIT @count`
  const found = file.sql(query).pluck()
  return parsed(found.all({ ...values, match }))
}

const nameOf = (file: CampaignFile, table: 'characters' | 'encounters', id: Id | null) =>
  file.text(`SELECT data ->> 'name' FROM ${table} WHERE id = ?`, id)

function namesIn(file: CampaignFile, table: 'characters' | 'encounters', ids: Id[]): Record<Id, string> {
  const named = [...new Set(ids)].map((id) => [id, nameOf(file, table, id)])
  return Object.fromEntries(named.filter(([, name]) => name !== null))
}

export function journalPage(file: CampaignFile, filters: Filters): JournalPage {
  const found = newestLines(file, filters, filters.count + 1)
  const lines = found.slice(0, filters.count).reverse()
  const who = lines.flatMap((line) => line.who)
  const fights = lines.flatMap((line) => line.encounter ?? [])
  return {
    lines,
    more: found.length > lines.length,
    characters: namesIn(file, 'characters', who),
    fights: namesIn(file, 'encounters', fights),
  }
}

export function newestChapters(file: CampaignFile, count: number): Chapter[] {
  const ofType = file.sql('SELECT data FROM journal WHERE type = ? ORDER BY id DESC LIMIT ?').pluck()
  return [eveningBegan, encounterStarted]
    .flatMap(({ type }) => parsed(ofType.all(type, count)))
    .sort((a, b) => b.id - a.id)
    .slice(0, count)
    .map((line): Chapter => {
      const { id, minute, encounter } = line
      return isOutcome(eveningBegan, line)
        ? { id, minute, kind: 'evening', title: `Game session ${line.data.evening}` }
        : { id, minute, kind: 'fight', title: nameOf(file, 'encounters', encounter) ?? 'A fight' }
    })
}

const LINES_AT_A_TIME = 200

/** Where to look for lines, as the start of a query that more conditions can follow. */
const EVERY_LINE = 'FROM journal WHERE true'
const SEEN_LINES = `FROM journal INDEXED BY journal_seen WHERE data ->> 'seen' IS NOT NULL`

/**
 * A span's lines up to the one that is now last, as batches that are each read when called. A command cannot commit
 * during a read, so every read is short, even those that find where the batches start.
 */
export function journalBatches(file: CampaignFile, span = EVERYTHING, among = EVERY_LINE): (() => JournalLine[])[] {
  const [newest = 0] = file.ids('SELECT max(id) FROM journal')
  const end = Math.min(span.last, newest)
  const between = (first: Id, last: Id) => bound({ ...span, first, last })
  const lines = `${among} AND id BETWEEN @first AND @last AND ${OF_THE_FIGHT} ORDER BY id`
  const starts = [span.first]
  for (const start of starts)
    starts.push(...file.ids(`SELECT id ${lines} LIMIT 1 OFFSET ${LINES_AT_A_TIME}`, between(start, end)))
  const batch = file.sql(`SELECT data ${lines}`).pluck()
  return starts.map((start, i) => () => parsed(batch.all(between(start, (starts[i + 1] ?? end + 1) - 1))))
}

/** In a campaign that has had no game session, a recap has only the latest so many. */
const LATEST_LINES = 300

function latestSeen(file: CampaignFile): Span {
  const [first = 0] = file.ids(`SELECT id ${SEEN_LINES} ORDER BY id DESC LIMIT 1 OFFSET ${LATEST_LINES - 1}`)
  return { ...EVERYTHING, first }
}

/**
 * The lines that players may have seen of a chapter, or with none of the latest game session. A fight's name is the
 * GM's secret.
 */
export function chapterToRecap(file: CampaignFile, chapter: Id | null): { title: string; lines: JournalLine[] } {
  const [first] = chapter
    ? [chapter]
    : file.ids('SELECT id FROM journal WHERE type = ? ORDER BY id DESC LIMIT 1', eveningBegan.type)
  const lines = journalBatches(file, first ? spanOf(file, first) : latestSeen(file), SEEN_LINES).flatMap((read) =>
    read(),
  )
  const opening = first && file.read('journal', first)
  if (!opening) return { title: 'the story so far', lines }
  return { title: isOutcome(eveningBegan, opening) ? `game session ${opening.data.evening}` : 'a fight', lines }
}
