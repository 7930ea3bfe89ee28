import { FIRST_RUNS, Forecaster, FULL_RUNS } from '@shared/downtime/forecast'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { Rehearsal } from '@shared/downtime/rehearsal'
import { ruleSet } from '@shared/rules/games'
import type { Answered, Asked } from './messages'

const RUNS_BETWEEN_BREAKS = 100

let latest = 0
const answer = (answered: Answered) => postMessage(answered)

/** Takes a break between batches, so that a newer plan can take over in the middle of a drag. */
function runOn(id: number, forecaster: Forecaster): void {
  if (id !== latest) return
  const { runs } = forecaster.runUpTo(forecaster.runs + RUNS_BETWEEN_BREAKS)
  if (runs === FIRST_RUNS || runs === FULL_RUNS) answer({ id, forecast: forecaster.forecast() })
  if (runs < FULL_RUNS) setTimeout(runOn, 0, id, forecaster)
}

addEventListener('message', ({ data: { id, wants, situation } }: MessageEvent<Asked>) => {
  const rehearsal = new Rehearsal(ruleSet(situation.campaign.rules), situation)
  if (wants === 'plan') return answer({ id, plan: planForMe(rehearsal) })
  latest = id
  setTimeout(runOn, 0, id, new Forecaster(rehearsal))
})
