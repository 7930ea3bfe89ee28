import type { FitDays } from '@shared/downtime/counts'
import { counted, say, toned, type Phrase } from '@shared/engine/phrase'

/** In days from now, since "day 3" could as well be the clock's. */
export function fitWords({ half, most, sure }: FitDays): Phrase {
  if (half === null) return say`${toned('wound', 'Not fit')} on this plan`
  if (most === 0) return toned('heal', 'Fit')
  const likely = say`Fit in ${toned('heal', counted(half, 'day'))}`
  if (sure) return likely
  if (most === null) return say`${likely} (50%), or ${toned('wound', 'never')}`
  return half === most ? say`${likely} (90%)` : say`${likely} (50%) · ${toned('heal', String(most))} (90%)`
}
