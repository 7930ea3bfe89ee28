import path from 'node:path'
import { dataFolder } from '../service/data-folder'
import { fairChance, OpenCampaign } from '../service/open-campaign'
import { Backups } from '../storage/backups'

export interface CampaignOptions {
  dataDir?: string
}

export const backupsFor = ({ dataDir }: CampaignOptions) => new Backups(dataFolder(dataDir))

/** Opens the campaign that a command line names. */
export const openNamed = (named: string, options: CampaignOptions): OpenCampaign =>
  OpenCampaign.open(path.resolve(named), fairChance, backupsFor(options))
