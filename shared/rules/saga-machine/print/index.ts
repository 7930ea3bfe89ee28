import type { SheetRules } from '../../../print/rules'
import type { Saga } from '../game'

export const print: SheetRules<Saga> = {}
