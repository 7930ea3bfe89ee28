import { Refusal } from '@shared/engine/refusal'
import { Field } from '@shared/fight-forecast/field'
import type { Played, Sample } from '@shared/fight-forecast/figures'
import { playOnce, sampleOf, seedsOf, storyOf } from '@shared/fight-forecast/forecast'
import { howMany } from '@shared/fight-forecast/how-many'
import { takeBreak } from '../downtime/forecast/messages'
import { loadRules } from '../rules-loader'
import type { Answered, Answers, Asked, Job, Wanted } from './messages'

const MS_BETWEEN_BREAKS = 20
const FIRST_ANSWER_MS = 40
const FEWEST_RUNS = 10
/** Every share begins with the same weapon trials and compiling. All at once, they would hold up the first answer. */
const HEAD_START_MS = 70
/** Each rough answer waits so many times as long as the last, so that the figures do not flicker. */
const SLOWING = 6
const LONGEST_SILENCE_MS = 1_000

const wanted = new Set<number>()
const reply = (answered: Answered) => postMessage(answered)

/** The runs of the latest fight to be asked about. Whoever asks again, as printing does, goes on from those. */
let latest: { job: string; results: Played[] } | undefined

function* play(id: number, field: Field, job: Extract<Job, { wants: 'runs' }>): Generator<void, Sample> {
  const text = JSON.stringify(job)
  if (latest?.job !== text) latest = { job: text, results: [] }
  const { results } = latest
  const seeds = seedsOf(job.share, job.shares)
  const began = performance.now()
  let showAt = began + FIRST_ANSWER_MS
  for (let seed; (seed = seeds[results.length]) !== undefined;) {
    const now = performance.now()
    if (results.length >= FEWEST_RUNS && now > showAt) {
      reply({ id, answer: sampleOf(field, results), done: false })
      showAt = Math.min(began + SLOWING * (now - began), now + LONGEST_SILENCE_MS)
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
  const rules = await loadRules(job.fight.campaign.rules)
  const tactics = await rules.tactics()
  if (job.wants === 'runs' && job.share > 0) await new Promise((resume) => setTimeout(resume, HEAD_START_MS))
  // Several changes may be waiting, of which only the last is still wanted.
  await takeBreak()
  if (!wanted.has(id)) return
  const field = new Field(rules, tactics, job.fight)
  if (job.wants === 'story') return reply({ id, answer: storyOf(field, job.seed), done: true })
  if (job.wants === 'howMany') return finish(id, howMany(field, job.line, job.risk))
  return finish(id, play(id, field, job))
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
