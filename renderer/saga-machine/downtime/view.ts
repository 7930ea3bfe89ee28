import type { Saga } from '@shared/rules/saga-machine/game'
import type { DowntimeView } from '../../downtime/view'

export const downtimeView: DowntimeView<Saga> = {}
