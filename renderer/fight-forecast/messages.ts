import type { Id } from '@shared/engine/records'
import type { Fight } from '@shared/fight-forecast/fight'
import type { Sample } from '@shared/fight-forecast/figures'
import type { Story } from '@shared/fight-forecast/forecast'
import type { HowMany } from '@shared/fight-forecast/how-many'

/** Each thing that the worker can be asked of a fight. */
export interface Questions {
  runs: { share: number; shares: number }
  howMany: { line: Id; risk: number }
  story: { seed: number }
}

export interface Answers {
  runs: Sample
  howMany: HowMany
  story: Story
}

export type Wanted = keyof Questions

export type Job = { [Kind in Wanted]: { wants: Kind; fight: Fight } & Questions[Kind] }[Wanted]

/** `job` is JSON text. A message without one cancels the job with its id. */
export interface Asked {
  id: number
  job?: string
}

/** `runs` is answered several times, each with all that have been played, until it is `done`. */
export type Answered<Kind extends Wanted = Wanted> = { id: number } & (
  { answer: Answers[Kind]; done: boolean } | { problem: string }
)
