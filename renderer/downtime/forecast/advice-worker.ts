import { offersFor, verdictOn } from '@shared/downtime/advice'
import { Rehearsal } from '@shared/downtime/rehearsal'
import { ruleSet } from '@shared/rules/games'
import { takeBreak, type Advised, type AdviceAsked } from './messages'

let latest = 0
const answer = (advised: Advised) => postMessage(advised)

/** Takes a break before each problem, so that a newer plan can take over. */
async function advise({ id, situation, problems }: AdviceAsked): Promise<void> {
  const rehearsal = new Rehearsal(ruleSet(situation.campaign.rules), situation)
  let now
  for (const problem of problems) {
    await takeBreak()
    if (id !== latest) return
    now ??= verdictOn(rehearsal)
    answer({ id, key: problem.key, offers: offersFor(rehearsal, now, problem) })
  }
}

addEventListener('message', ({ data }: MessageEvent<AdviceAsked>) => {
  latest = data.id
  advise(data).catch(reportError)
})
