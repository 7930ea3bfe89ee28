import { FIRST_RUNS, Forecaster, FULL_RUNS } from '@shared/downtime/forecast'
import { planForMe } from '@shared/downtime/planner/plan-for-me'
import { Simulation } from '@shared/downtime/simulation'
import { loadRules } from '../../rules-loader'
import { takeBreak, type Answered, type Asked } from './messages'

const MS_BETWEEN_BREAKS = 25
/** A plan too long to give its first forecast by then gives a rougher one meanwhile. */
const PATIENCE_MS = 150
const SLOW_UPDATES_MS = 1_000

let latest = 0
const answer = (answered: Answered) => postMessage(answered)

/** Takes breaks, so that a newer plan can take over in the middle of a drag. */
async function forecast(id: number, forecaster: Forecaster): Promise<void> {
  let roughAt = performance.now() + PATIENCE_MS
  for (const runs of [FIRST_RUNS, FULL_RUNS]) {
    while (forecaster.runs < runs) {
      await takeBreak()
      if (id !== latest) return
      const breakAt = performance.now() + MS_BETWEEN_BREAKS
      while (forecaster.runs < runs && performance.now() < breakAt) forecaster.runUpTo(forecaster.runs + 1)
      if (forecaster.runs === runs || performance.now() > roughAt) {
        roughAt = forecaster.runs < FIRST_RUNS ? performance.now() + SLOW_UPDATES_MS : Infinity
        answer({ id, forecast: forecaster.forecast() })
      }
    }
  }
}

addEventListener('message', async ({ data: { id, wants, snapshot } }: MessageEvent<Asked>) => {
  const simulation = new Simulation(await loadRules(snapshot.campaign.rules), snapshot)
  if (wants === 'plan') return answer({ id, plan: planForMe(simulation) })
  latest = id
  void forecast(id, new Forecaster(simulation))
})
