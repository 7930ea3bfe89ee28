import type { Id } from '@shared/engine/records'
import type { Fight } from '@shared/fight-forecast/fight'
import type { FightForecast, Story } from '@shared/fight-forecast/forecast'
import type { HowMany } from '@shared/fight-forecast/how-many'

/** Each thing that the worker can be asked of a fight. */
export interface Questions {
  forecast: object
  howMany: { line: Id; risk: number }
  story: { seed: number }
}

export interface Answers {
  forecast: FightForecast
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

/** A forecast is answered several times, each more exact, until it is `done`. */
export type Answered<Kind extends Wanted = Wanted> = { id: number } & (
  { answer: Answers[Kind]; done: boolean } | { problem: string }
)
