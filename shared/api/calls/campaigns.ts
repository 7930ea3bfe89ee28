import { z } from 'zod'
import { nameField, text } from '../../engine/records/fields'
import { LIMITS } from '../../engine/records/limits'
import { call } from '../call'

export interface KnownCampaign {
  /** Stands for its path, which a page never sends. */
  key: string
  name: string
  rules: string
  /** For showing only. */
  path: string
  /** Where another has the same name: as much of the end of its path as tells them apart. */
  whichFile: string | null
  openedAt: number
  /** Its file has gone, and only backups are left. */
  missing: boolean
}

export const listCampaigns = call<KnownCampaign[]>()('listCampaigns', z.object({}))

export const newCampaign = call()('newCampaign', z.object({ name: nameField(), rules: text('A game') }))

export const openDemo = call()('openDemo', z.object({ rules: text('A game') }))

export const openKnownCampaign = call()('openKnownCampaign', z.object({ key: text('A campaign') }))

export const closeCampaign = call()('closeCampaign', z.object({}))

/** Takes it off the list. Its file and its backups stay. */
export const forgetCampaign = call()('forgetCampaign', z.object({ key: text('A campaign') }))

/** Shows the desktop app's Open dialog. */
export const chooseCampaign = call()('chooseCampaign', z.object({}))

export const TOO_LARGE_FOR_A_PAGE = `A browser can hand over at most ${LIMITS.campaignBytes / 2 ** 20} MB. Open this campaign by running tourniquet with its path.`

/** A browser has a file's bytes but not its path, so the app keeps and opens a copy. It gives the copy's path. */
export const openCampaignCopy = call<string>()(
  'openCampaignCopy',
  z.object({
    name: text('A file’s name', 1_000),
    base64: z.string().max(4 * Math.ceil(LIMITS.campaignBytes / 3), TOO_LARGE_FOR_A_PAGE),
  }),
)

/** Tries again to open the campaign that could not be. */
export const retryOpening = call()('retryOpening', z.object({}))

/** Looks at whether another program has changed the file, or whether one that could not be opened now can. */
export const checkFile = call()('checkFile', z.object({}))
