import type { DowntimeView } from '../../downtime/view'

export const downtimeView: DowntimeView<never> = {}
