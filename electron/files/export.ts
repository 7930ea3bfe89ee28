import type { DataFormat } from '@shared/api/calls/files'
import { ONLY, type Id, type Records } from '@shared/engine/records'
import { rosterCsv } from '@shared/files/csv-table'
import { JournalMarkdown } from '@shared/files/journal-markdown'
import { OWN_FORMAT } from '@shared/files/own-characters'
import { journalBatches } from '../service/journal-queries'
import type { CampaignToRead } from '../service/open-campaign'
import type { CampaignFile } from '../storage/campaign-file'
import { eachWithProgress, type Progress } from './progress'

const imagesOf = (file: CampaignFile, query: string) => file.sql(query).pluck().all().map(String)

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

/** The journal is too long to hold at once. */
async function journal({ file, record }: CampaignToRead, progress: Progress): Promise<Buffer> {
  const markdown = new JournalMarkdown(record, (id: Id) => file.read('encounters', id)?.name || 'A fight')
  const parts = [Buffer.from(markdown.title)]
  eachWithProgress('Writing the journal', journalBatches(file), progress, (read) => {
    const text = read().map((line) => markdown.next(line))
    parts.push(Buffer.from(text.join('')))
  })
  return Buffer.concat(parts)
}

const WRITERS = { csv: roster, json: allData, md: journal }

export const exportBytes = (campaign: CampaignToRead, format: DataFormat, progress: Progress): Promise<Buffer> =>
  WRITERS[format](campaign, progress)
