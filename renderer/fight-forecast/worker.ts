import { Refusal } from '@shared/engine/refusal'
import { Field } from '@shared/fight-forecast/field'
import { FightForecaster, FIRST_RUNS, FULL_RUNS, storyOf } from '@shared/fight-forecast/forecast'
import { howMany } from '@shared/fight-forecast/how-many'
import { ruleSet } from '@shared/rules/games'
import { takeBreak } from '../downtime/forecast/messages'
import type { Answered, Answers, Asked, Job, Wanted } from './messages'

const MS_BETWEEN_BREAKS = 20
/** A fight too large to give its first runs by then gives rougher figures meanwhile, if it has a few. */
const PATIENCE_MS = 80
const FEWEST_RUNS = 20
const SHOWN_AT = [FIRST_RUNS, 5 * FIRST_RUNS]

const wanted = new Set<number>()
const reply = (answered: Answered) => postMessage(answered)

function* forecast(id: number, field: Field): Generator<void, Answers['forecast']> {
  const forecaster = new FightForecaster(field)
  let roughAt = performance.now() + PATIENCE_MS
  while (forecaster.runUpTo(forecaster.runs + 1).runs < FULL_RUNS) {
    if (SHOWN_AT.includes(forecaster.runs) || (forecaster.runs >= FEWEST_RUNS && performance.now() > roughAt)) {
      roughAt = Infinity
      reply({ id, answer: forecaster.forecast(), done: false })
    }
    yield
  }
  return forecaster.forecast()
}

/** Takes breaks, in which the job can be cancelled and others get their turn. */
async function finish(id: number, work: Generator<void, Answers[Wanted]>): Promise<void> {
  while (wanted.has(id)) {
    for (const breakAt = performance.now() + MS_BETWEEN_BREAKS; performance.now() < breakAt;) {
      const step = work.next()
      if (step.done) return reply({ id, answer: step.value, done: true })
    }
    await takeBreak()
  }
}

async function take(id: number, job: Job): Promise<void> {
  const rules = ruleSet(job.fight.campaign.rules)
  const tactics = await rules.tactics()
  // Several changes may be waiting, of which only the last is still wanted.
  await takeBreak()
  if (!wanted.has(id)) return
  const field = new Field(rules, tactics, job.fight)
  if (job.wants === 'story') return reply({ id, answer: storyOf(field, job.seed), done: true })
  return finish(id, job.wants === 'forecast' ? forecast(id, field) : howMany(field, job.line, job.risk))
}

addEventListener('message', async ({ data: { id, job } }: MessageEvent<Asked>) => {
  if (!job) return void wanted.delete(id)
  wanted.add(id)
  try {
    await take(id, JSON.parse(job))
  } catch (problem) {
    reply({ id, problem: problem instanceof Refusal ? problem.message : 'This fight could not be played.' })
    if (!(problem instanceof Refusal)) reportError(problem)
  } finally {
    wanted.delete(id)
  }
})
