import { refuse } from '@shared/engine/refusal'
import type { RuleSet } from '@shared/engine/rule-set'
import { libraryIn, NO_CAMPAIGN } from '@shared/files/library'
import { isDatabase, readOtherCampaign } from './other-campaign'

function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return refuse(NO_CAMPAIGN)
  }
}

/** The library in another campaign's file, or in its JSON. */
export const libraryInFile = (bytes: Buffer, rules: RuleSet) =>
  libraryIn(isDatabase(bytes) ? readOtherCampaign(bytes).json : jsonIn(bytes), rules)
