import { capitalised, percent } from '@shared/engine/phrase'
import { RESULTS } from '@shared/rules/saga-machine/dice'
import type { Odds } from '@shared/rules/saga-machine/odds'

export const oddsWords = (odds: Odds) => RESULTS.map((result) => `${capitalised(result)} ${percent(odds[result])}`)
