import { outcome } from '../../../engine/outcome'
import { say, toned } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import { panicAt } from '../panic-table'

export const panicked = outcome<{ who: Id; die: number; stress: number }>('panicked', ({ who, die, stress }, cast) => {
  const { name, words } = panicAt(die + stress)
  return {
    kind: 'roll',
    text: say`${cast.name(who)} panics: ${toned('wound', name)}${words && `, ${words}`}`,
    detail: say`${die} + Stress ${stress} = ${toned('strong', die + stress)} on the Panic table`,
    dice: { sides: 10, faces: [die], kept: [0] },
    seen: cast.isFriendly(who) ? `${cast.name(who)} panics: ${name}` : undefined,
  }
})
