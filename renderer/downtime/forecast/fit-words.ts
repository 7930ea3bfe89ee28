import type { FitDays } from '@shared/downtime/forecast'
import { say, toned, type Phrase } from '@shared/engine/phrase'

const day = (number: number) => toned('heal', `day ${number}`)

export function fitWords({ half, most }: FitDays): Phrase {
  if (half === null) return say`${toned('wound', 'Not fit')} on this plan`
  if (most === 0) return toned('heal', 'Fit')
  if (most === null) return say`Fit by ${day(half)} (50%), or ${toned('wound', 'never')}`
  return half === most ? say`Fit by ${day(most)} (90%)` : say`Fit by ${day(half)} (50%) · ${day(most)} (90%)`
}
