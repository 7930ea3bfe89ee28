import type { Offer } from '@shared/downtime/advice'
import type { PlanEdit } from '@shared/downtime/editing'
import type { Forecast } from '@shared/downtime/forecast'
import type { Problem } from '@shared/downtime/problems'
import type { Situation } from '@shared/downtime/situation'

export interface Asked {
  id: number
  wants: 'forecast' | 'plan'
  situation: Situation
}

export type Answered = { id: number } & ({ forecast: Forecast } | { plan: PlanEdit })

export interface AdviceAsked {
  id: number
  situation: Situation
  problems: Problem[]
}

export interface Advised {
  id: number
  key: string
  offers: Offer[]
}

/** Lets a worker hear any message that has come meanwhile. */
export const takeBreak = () => new Promise((resolve) => setTimeout(resolve))
