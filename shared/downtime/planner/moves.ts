import type { Choice, Job } from './jobs'

const MEDICS_TRIED = 3
const STARTS = [1, 2, 3, 5, 9]

export type Choices = readonly Choice[]

/** What a table would do unaided: the best medic does everything possible, for the worst hurt first, as soon as possible. */
export function plainChoices(jobs: Job[]): Choice[] {
  // Where a game has daily care, the best medic is the best at that.
  const best = (jobs.find(({ kind }) => kind.medic?.capacity) ?? jobs[0])?.medics[0]?.id
  return jobs.flatMap((job) => {
    const medic = job.medics.find(({ id }) => id === best) ?? job.medics[0]
    return medic ? [{ job, medic: medic.id, from: 1 }] : []
  })
}

/** The best odds for each job, and the longest recoveries first. */
export const keenChoices = (jobs: Job[]): Choice[] =>
  jobs
    .flatMap((job) => job.medics.slice(0, 1).map(({ id }) => ({ job, medic: id, from: 1 })))
    .sort((a, b) => b.job.need.recovery - a.job.need.recovery)

type Move = (choices: Choices) => Choice[]

/** Every small change to try, those that most often help first. */
export function movesFor(jobs: Job[]): Move[] {
  const change =
    (job: Job, to: Partial<Choice>): Move =>
    (choices) =>
      choices.map((choice) => (choice.job === job ? { ...choice, ...to } : choice))
  const reorder =
    (job: Job, way: 1 | -1): Move =>
    (choices) =>
      choices.toSorted((a, b) => way * (Number(b.job === job) - Number(a.job === job)))
  // Only a treatment that costs its patient something can gain by waiting. For any other, a gain is the dice's.
  const single = jobs.filter(({ kind }) => !kind.spans && (kind.risk ?? kind.laysUp))
  return [
    ...jobs.flatMap((job) => job.medics.slice(0, MEDICS_TRIED).map(({ id }) => change(job, { medic: id }))),
    ...jobs.flatMap((job) => [reorder(job, 1), reorder(job, -1)]),
    ...STARTS.flatMap((from) => single.map((job) => change(job, { from }))),
  ]
}
