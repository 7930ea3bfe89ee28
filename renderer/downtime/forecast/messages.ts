import type { PlanEdit } from '@shared/downtime/editing'
import type { Forecast } from '@shared/downtime/forecast'
import type { Situation } from '@shared/downtime/situation'

export interface Asked {
  id: number
  wants: 'forecast' | 'plan'
  situation: Situation
}

export type Answered = { id: number } & ({ forecast: Forecast } | { plan: PlanEdit })
