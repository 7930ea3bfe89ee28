import type { Offer } from '@shared/downtime/advice'
import type { PlanEdit } from '@shared/downtime/editing'
import type { Forecast } from '@shared/downtime/forecast'
import type { Problem } from '@shared/downtime/problems'
import type { Snapshot } from '@shared/downtime/snapshot'

export interface Asked {
  id: number
  wants: 'forecast' | 'plan'
  snapshot: Snapshot
}

export type Answered = { id: number } & ({ forecast: Forecast } | { plan: PlanEdit })

export interface AdviceAsked {
  id: number
  snapshot: Snapshot
  problems: Problem[]
}

export interface Advised {
  id: number
  key: string
  offers: Offer[]
}

/** Lets a worker hear any message that has come meanwhile. A timer would wait 4 ms each time. */
export const takeBreak = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
