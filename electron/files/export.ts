import type { DataFormat } from '@shared/api/calls/files'
import { ONLY, type Id } from '@shared/engine/records'
import { rosterCsv } from '@shared/files/csv-table'
import { JournalMarkdown } from '@shared/files/journal-markdown'
import { OWN_FORMAT } from '@shared/files/own-characters'
import type { OpenCampaign } from '../service/open-campaign'
import type { CampaignFile, Rows } from '../storage/campaign-file'
import { eachWithProgress, type Progress } from './progress'

const everyRow = <Name extends keyof Rows>(file: CampaignFile, table: Name): Rows[Name][] =>
  file.ids(`SELECT id FROM ${table} ORDER BY id`).flatMap((id) => file.read(table, id) ?? [])

async function roster({ file, rules }: OpenCampaign): Promise<string> {
  const characters = everyRow(file, 'characters').filter(({ kind }) => kind !== 'extra')
  return rosterCsv(await rules.files(), characters)
}

function allData({ file, record }: OpenCampaign): string {
  const data = {
    ...OWN_FORMAT,
    campaign: record,
    characters: everyRow(file, 'characters'),
    encounters: everyRow(file, 'encounters'),
    prepared: everyRow(file, 'prepared'),
    plan: file.read('plans', ONLY) ?? null,
  }
  return `${JSON.stringify(data, null, 2)}\n`
}

async function journal({ file, record }: OpenCampaign, progress: Progress): Promise<string> {
  const markdown = new JournalMarkdown(record, (id: Id) => file.read('encounters', id)?.name || 'A fight')
  await eachWithProgress('Writing the journal', file.ids('SELECT id FROM journal ORDER BY id'), progress, (id) => {
    const line = file.read('journal', id)
    if (line) markdown.add(line)
  })
  return markdown.toString()
}

const WRITERS = { csv: roster, json: allData, md: journal }

export const exportBytes = async (campaign: OpenCampaign, format: DataFormat, progress: Progress) =>
  Buffer.from(await WRITERS[format](campaign, progress))
