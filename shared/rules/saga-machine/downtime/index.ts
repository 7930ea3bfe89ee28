import type { DowntimeRules } from '../../../downtime/rules'
import type { Saga } from '../game'

export const downtime: DowntimeRules<Saga> = {}
