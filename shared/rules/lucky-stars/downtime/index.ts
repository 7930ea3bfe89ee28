import type { DowntimeRules } from '../../../downtime/rules'

export const downtime: DowntimeRules<never> = {}
