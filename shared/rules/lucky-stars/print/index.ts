import type { SheetRules } from '../../../print/rules'

export const print: SheetRules<never> = { bands: () => [] }
