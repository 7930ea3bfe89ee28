import { Refusal } from '@shared/engine/refusal'
import { Field } from '@shared/fight-forecast/field'
import type { Played, Sample } from '@shared/fight-forecast/figures'
import { playOnce, sampleOf, seedsOf, storyOf } from '@shared/fight-forecast/forecast'
import { howMany } from '@shared/fight-forecast/how-many'
import { ruleSet } from '@shared/rules/games'
import { takeBreak } from '../downtime/forecast/messages'
import type { Answered, Answers, Asked, Job, Wanted } from './messages'

const MS_BETWEEN_BREAKS = 20
const FIRST_ANSWER_MS = 40
const FEWEST_RUNS = 10
/** Each rough answer waits so many times as long as the last, so that the figures do not flicker. */
const SLOWING = 6

const wanted = new Set<number>()
const reply = (answered: Answered) => postMessage(answered)

function* play(id: number, field: Field, seeds: number[]): Generator<void, Sample> {
  const results: Played[] = []
  const began = performance.now()
  let showAt = began + FIRST_ANSWER_MS
  for (const seed of seeds) {
    if (results.length >= FEWEST_RUNS && performance.now() > showAt) {
      reply({ id, answer: sampleOf(field, results), done: false })
      showAt = began + SLOWING * (performance.now() - began)
    }
    results.push(playOnce(field, seed))
    yield
  }
  return sampleOf(field, results)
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
  if (job.wants === 'howMany') return finish(id, howMany(field, job.line, job.risk))
  return finish(id, play(id, field, seedsOf(job.share, job.shares)))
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
