import { apWords } from '../../../engine/actions/words'
import { counted, joined, toned, type Phrase } from '../../../engine/text/phrase'

/** What an action takes, and what there was to take it from. Too little is shown, and never stops the action. */
export interface Cost {
  ap: number
  hadAp: number
  shots?: { used: number; had: number }
}

function shotWords({ used, had }: NonNullable<Cost['shots']>): Phrase {
  if (used <= had) return [`Shots ${had} → ${had - used}`]
  return toned('wound', had ? `${counted(used, 'shot')}, and has only ${had}` : 'No shots left')
}

/** "1 AP · Shots 6 → 5": the preview and the journal say the same. */
export const costWords = (cost: Cost): Phrase =>
  joined([apWords(cost.ap, cost.hadAp), cost.shots && shotWords(cost.shots)])
