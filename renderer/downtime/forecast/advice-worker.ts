import { offersFor, verdictOn } from '@shared/downtime/advice'
import { Simulation } from '@shared/downtime/simulation'
import { loadRules } from '../../rules-loader'
import { takeBreak, type Advised, type AdviceAsked } from './messages'

let latest = 0
const answer = (advised: Advised) => postMessage(advised)

/** Takes a break before each problem, so that a newer plan can take over. */
async function advise({ id, snapshot, problems }: AdviceAsked): Promise<void> {
  const simulation = new Simulation(await loadRules(snapshot.campaign.rules), snapshot)
  let now
  for (const problem of problems) {
    await takeBreak()
    if (id !== latest) return
    now ??= verdictOn(simulation)
    answer({ id, key: problem.key, offers: offersFor(simulation, now, problem) })
  }
}

addEventListener('message', ({ data }: MessageEvent<AdviceAsked>) => {
  latest = data.id
  advise(data).catch(reportError)
})
