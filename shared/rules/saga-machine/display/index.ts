import type { DisplayRules } from '../../../players/rules'
import type { Saga } from '../game'

export const display: DisplayRules<Saga> = {}
