import { LIMITS } from '../engine/records/limits'
import { refuse } from '../engine/refusal'

export function checkPortraitSize(bytes: number): void {
  if (bytes > LIMITS.portraitBytes) refuse(`A portrait can be at most ${LIMITS.portraitBytes / 2 ** 20} MB.`)
}
