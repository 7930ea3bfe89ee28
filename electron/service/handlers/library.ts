import { readLibrary } from '@shared/api/calls/library'
import { refuse } from '@shared/engine/refusal'
import { libraryIn, NO_CAMPAIGN } from '@shared/files/library'
import { handle } from '../handler'

function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return refuse(NO_CAMPAIGN)
  }
}

export const handlers = [
  handle(readLibrary, async (service, { base64 }) => {
    const { isDatabase, readOtherCampaign } = await import('../../files/other-campaign')
    const bytes = Buffer.from(base64, 'base64')
    return libraryIn(isDatabase(bytes) ? readOtherCampaign(bytes).json : jsonIn(bytes), service.campaign.rules)
  }),
]
