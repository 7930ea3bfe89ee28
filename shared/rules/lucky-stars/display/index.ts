import type { DisplayRules } from '../../../players/rules'

export const display: DisplayRules<never> = {}
