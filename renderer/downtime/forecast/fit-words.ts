import type { FitDays } from '@shared/downtime/counts'
import { FIRST_RUNS, type Forecast, type Outlook } from '@shared/downtime/forecast'
import { pausedParty } from '@shared/engine/clock'
import { counted, listed, percent, say, toned, type Phrase } from '@shared/engine/text/phrase'
import type { World } from '@shared/engine/world'

/** In days from now, since "day 3" could as well be the clock's. */
export function fitWords({ half, most, sure }: FitDays): Phrase {
  if (half === null) return say`${toned('wound', 'Not fit')} on this plan`
  if (most === 0) return toned('heal', 'Fit')
  const likely = say`Fit in ${toned('heal', counted(half, 'day'))}`
  if (sure) return likely
  if (most === null) return say`${likely} (50%), or ${toned('wound', 'never')}`
  return half === most ? say`${likely} (90%)` : say`${likely} (50%) · ${toned('heal', String(most))} (90%)`
}

/** A share of the first few runs is no chance yet. */
export const dangerWords = ({ danger, runs }: Outlook) =>
  runs < FIRST_RUNS
    ? `Danger in ${Math.round(danger * runs)} of ${counted(runs, 'run')} so far`
    : `${percent(danger)} risk of danger`

/** The forecast leaves out whoever is in a paused fight, and no plan can make them fit. */
export function partyFitWords(world: World, forecast: Forecast | null): Phrase {
  const others = forecast?.outlooks.size ? fitWords(forecast) : null
  const held = pausedParty(world).flatMap((one) => (world.rules.downtime.isFit(one) ? [] : one.name))
  if (!held.length) return others ?? []
  const who = `${listed(held, 3)} ${held.length > 1 ? 'are' : 'is'}`
  return say`${toned('wound', 'Not fit')} while ${who} in a paused fight.${others && say` The others: ${others}`}`
}
