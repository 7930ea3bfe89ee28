import fs from 'node:fs'
import path from 'node:path'
import { DATA_FORMATS, type Paper } from '@shared/api/calls/files'
import type { Id } from '@shared/engine/records'
import { refuse } from '@shared/engine/refusal'
import { plainName } from '@shared/files/cells'
import { dataFolder } from '../service/data-folder'
import { fairChance, OpenCampaign } from '../service/open-campaign'
import { Backups } from '../storage/backups'
import { writeWhole } from '../storage/whole-file'
import { knownIn } from './known'
import { endProgress, oneLine, showProgress } from './terminal'

interface Options {
  to: string
  sheets: 'roster' | 'party' | 'blank'
  only?: string[]
  paper: Paper
  privateNotes?: boolean
  dataDir?: string
}

function idsNamed({ file }: OpenCampaign, names: string[]): Id[] {
  const byName = Map.groupBy(knownIn(file), plainName)
  const found = names.flatMap((name) => byName.get(plainName({ name })) ?? refuse(`Nobody is called “${name}”.`))
  return found.map(({ id }) => id)
}

async function sheets(campaign: OpenCampaign, { sheets: whose, only, paper, privateNotes = false }: Options) {
  const { sheetsPdf } = await import('./sheets')
  const who = only ? idsNamed(campaign, only) : whose
  const { bytes, warnings } = await sheetsPdf(campaign, { who, paper, privateNotes }, showProgress)
  for (const warning of warnings) console.error(oneLine(warning))
  return bytes
}

export async function exportCommand(campaignPath: string, options: Options): Promise<void> {
  const to = path.resolve(options.to)
  const format =
    (['pdf', ...DATA_FORMATS] as const).find((ending) => to.toLowerCase().endsWith(`.${ending}`)) ??
    refuse('The file after --to must end in .pdf (sheets), .csv (the roster), .json (all data) or .md (the journal).')
  const campaign = OpenCampaign.open(path.resolve(campaignPath), fairChance, new Backups(dataFolder(options.dataDir)))
  try {
    if (fs.existsSync(to) && fs.realpathSync(to) === fs.realpathSync(campaignPath))
      refuse('That would overwrite the campaign. Name another file after --to.')
    const bytes =
      format === 'pdf'
        ? await sheets(campaign, options)
        : await (await import('./export')).exportBytes(campaign, format, showProgress)
    writeWhole(to, bytes)
  } finally {
    endProgress()
    campaign.close()
  }
  console.log(`Saved ${options.to}.`)
}
