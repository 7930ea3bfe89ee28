import fs from 'node:fs'
import path from 'node:path'
import { DATA_FORMATS, type DataFormat, type Paper } from '@shared/api/calls/files'
import type { Id } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { plainName } from '@shared/files/cells'
import { recapMarkdown } from '@shared/players/recap'
import type { OpenCampaign } from '../service/open-campaign'
import { writeWhole } from '../storage/whole-file'
import { knownIn } from './known'
import { openNamed, type CampaignOptions } from './named-campaign'
import type { PagesJob } from './pages'
import { endProgress, oneLine, showProgress } from './terminal'

interface Options extends CampaignOptions {
  to: string
  sheets: 'roster' | 'party' | 'blank'
  only?: string[]
  paper: Paper
  privateNotes?: boolean
  recap?: boolean
  fight?: string
  deck?: boolean
}

function idsNamed({ file }: OpenCampaign, names: string[]): Id[] {
  const byName = Map.groupBy(knownIn(file), plainName)
  const found = names.flatMap((name) => byName.get(plainName({ name })) ?? refuse(`Nobody is called “${name}”.`))
  return found.map(({ id }) => id)
}

async function pagesWanted(campaign: OpenCampaign, { recap, fight, deck }: Options): Promise<PagesJob['what'] | null> {
  if (fight === undefined) return recap ? { kind: 'recap', chapter: null } : deck ? { kind: 'deck' } : null
  const { preparedNamed } = await import('../fight-forecast/prepared-fight')
  return { kind: 'fight', id: preparedNamed(campaign, fight).id, orders: {} }
}

async function pdf(campaign: OpenCampaign, options: Options) {
  const { sheets, only, paper, privateNotes = false } = options
  const what = await pagesWanted(campaign, options)
  const who = only ? idsNamed(campaign, only) : sheets
  const { bytes, warnings } = what
    ? await (await import('./pages')).pagesPdf(campaign, { what, paper }, showProgress)
    : await (await import('./sheets')).sheetsPdf(campaign, { who, paper, privateNotes }, showProgress)
  for (const warning of warnings) console.error(oneLine(warning))
  return bytes
}

async function contents(campaign: OpenCampaign, format: 'pdf' | DataFormat, options: Options) {
  if (format === 'pdf') return pdf(campaign, options)
  if (!options.recap) return (await import('./export')).exportBytes(campaign, format, showProgress)
  const { recapOf } = await import('./recap')
  return Buffer.from(recapMarkdown(await recapOf(campaign, null, showProgress)))
}

export async function exportCommand(campaignPath: string, options: Options): Promise<void> {
  const to = path.resolve(options.to)
  const format =
    (['pdf', ...DATA_FORMATS] as const).find((ending) => to.toLowerCase().endsWith(`.${ending}`)) ??
    refuse('The file after --to must end in .pdf (sheets), .csv (the roster), .json (all data) or .md (the journal).')
  const campaign = openNamed(campaignPath, options)
  try {
    if (fs.existsSync(to) && fs.realpathSync(to) === fs.realpathSync(campaignPath))
      refuse('That would overwrite the campaign. Name another file after --to.')
    writeWhole(to, await contents(campaign, format, options))
  } finally {
    endProgress()
    campaign.close()
  }
  console.log(`Saved ${options.to}.`)
}
