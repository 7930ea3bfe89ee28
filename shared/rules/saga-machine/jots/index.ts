import type { Jots } from '../../../command-bar/jots'
import type { Saga } from '../game'

export const jots: Jots<Saga> = {}
