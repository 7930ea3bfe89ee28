import type { Forecast } from '@shared/downtime/forecast'
import type { Problem } from '@shared/downtime/problems'
import type { Schedule } from '@shared/downtime/schedule'
import type { Simulation } from '@shared/downtime/simulation'
import type { Block } from '@shared/engine/records/plan'
import type { World } from '@shared/engine/world'
import type { DowntimeView, Tool } from '../view'

/** All that the timeline is drawn from. */
export interface Board {
  view: DowntimeView
  tools: Tool[]
  simulation: Simulation
  world: World
  schedule: Schedule
  forecast: Forecast | null
  problems: Problem[]
  days: number
  /** In pixels. */
  dayWidth: number
  /** Lanes come and go with the saved plan, and not with a drag, or rows would move under the pointer. */
  savedSchedule: Schedule
}

/** Where some days lie along a lane. */
export const spanStyle = ({ day, days }: Pick<Block, 'day' | 'days'>) => ({
  left: `calc(${day - 1} * var(--day-w) + 2px)`,
  width: `max(4px, ${days} * var(--day-w) - 3px)`,
})
