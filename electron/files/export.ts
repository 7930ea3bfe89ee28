import type { DataFormat } from '@shared/api/calls/files'
import { ONLY, type Id, type Records } from '@shared/engine/records'
import { rosterCsv } from '@shared/files/csv-table'
import { JournalMarkdown } from '@shared/files/journal-markdown'
import { OWN_FORMAT } from '@shared/files/own-characters'
import type { CampaignToRead } from '../service/open-campaign'
import type { CampaignFile } from '../storage/campaign-file'
import { lineInRow } from '../storage/journal-rows'
import { eachWithProgress, type Progress } from './progress'

const imagesOf = (file: CampaignFile, query: string, ...values: unknown[]) =>
  file
    .sql(query)
    .pluck()
    .all(...values)
    .map(String)

async function roster({ file, rules, record }: CampaignToRead, progress: Progress): Promise<Buffer> {
  const characters = imagesOf(file, `SELECT data FROM characters WHERE kind <> 'extra' ORDER BY id`)
  const { header, rowOf } = rosterCsv(await rules.files(), record.uuid)
  const rows = [header]
  eachWithProgress('Writing the roster', characters, progress, (image) => rows.push(rowOf(JSON.parse(image))))
  return Buffer.from(rows.join(''))
}

async function allData({ file, record }: CampaignToRead): Promise<Buffer> {
  const every = (table: keyof Records) =>
    imagesOf(file, `SELECT data FROM ${table} ORDER BY id`).map((image): unknown => JSON.parse(image))
  const data = {
    ...OWN_FORMAT,
    campaign: record,
    characters: every('characters'),
    encounters: every('encounters'),
    prepared: every('prepared'),
    plan: file.read('plans', ONLY) ?? null,
    library: file.read('library', ONLY)?.entries ?? [],
  }
  return Buffer.from(`${JSON.stringify(data, null, 2)}\n`)
}

const LINES_AT_A_TIME = 200

/** Where each batch of lines starts. Counting them all in one read would hold up commands. */
function batchStarts(file: CampaignFile): Id[] {
  const starts = [0]
  const next = 'SELECT id FROM journal WHERE id >= ? ORDER BY id LIMIT 1 OFFSET ?'
  for (const start of starts) starts.push(...file.ids(next, start, LINES_AT_A_TIME))
  return starts
}

/** The journal is too long to hold at once, and is read in batches up to the line that was last when this began. */
async function journal({ file, record }: CampaignToRead, progress: Progress): Promise<Buffer> {
  const markdown = new JournalMarkdown(record, (id: Id) => file.read('encounters', id)?.name || 'A fight')
  const [last = 0] = file.ids('SELECT max(id) FROM journal')
  const starts = batchStarts(file)
  const parts = [Buffer.from(markdown.title)]
  eachWithProgress('Writing the journal', starts, progress, (start, i) => {
    const query = 'SELECT data FROM journal WHERE id >= ? AND id < ? ORDER BY id'
    const lines = imagesOf(file, query, start, Math.min(starts[i + 1] ?? Infinity, last + 1)).map(lineInRow)
    parts.push(Buffer.from(lines.map((line) => markdown.next(line)).join('')))
  })
  return Buffer.concat(parts)
}

const WRITERS = { csv: roster, json: allData, md: journal }

export const exportBytes = (campaign: CampaignToRead, format: DataFormat, progress: Progress): Promise<Buffer> =>
  WRITERS[format](campaign, progress)
