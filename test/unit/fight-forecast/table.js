import { onTestFinished } from 'vitest'
import { Gm } from '../../fixtures/gm'

export const SAGA = 'saga-machine'
export const STARS = 'these-lucky-stars'

async function opened(call, input) {
  const gm = new Gm()
  onTestFinished(() => gm.leave())
  await gm.call(call, input)
  return gm
}

/** A new campaign with these in its party. */
export async function partyOf(rules, ...drafts) {
  const gm = await opened('newCampaign', { name: 'Forecast', rules })
  for (const draft of drafts) await gm.add(draft.name, draft)
  return gm
}

/** A game's demo, with its fight over unless `fighting`. */
export async function demoOf(rules, fighting = false) {
  const gm = await opened('openDemo', { rules })
  if (!fighting) await gm.send('endEncounter')
  return gm
}

/** Three and a half standard errors of a chance that was seen in so many runs, on one side or on two. */
export const samplingError = (chance, ...runs) =>
  3.5 * Math.sqrt(chance * (1 - chance) * runs.reduce((total, n) => total + 1 / n, 0))
