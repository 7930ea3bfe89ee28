import { capitalised, percent } from '@shared/engine/text/phrase'
import { RESULTS } from '@shared/rules/saga-machine/dice/dice'
import type { Odds } from '@shared/rules/saga-machine/dice/odds'

export const oddsWords = (odds: Odds) => RESULTS.map((result) => `${capitalised(result)} ${percent(odds[result])}`)
