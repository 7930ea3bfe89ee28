import { z } from 'zod'
import { nameField, text } from '../../engine/fields'
import { call } from '../call'

export interface KnownCampaign {
  /** Stands for its path, which a page never sends. */
  key: string
  name: string
  rules: string
  /** For showing only. */
  path: string
  openedAt: number
}

export const listCampaigns = call<KnownCampaign[]>()('listCampaigns', z.object({}))

export const newCampaign = call()('newCampaign', z.object({ name: nameField(), rules: text('A game') }))

export const openDemo = call()('openDemo', z.object({ rules: text('A game') }))

export const openKnownCampaign = call()('openKnownCampaign', z.object({ key: text('A campaign') }))

export const closeCampaign = call()('closeCampaign', z.object({}))
