import { outcome } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { say, toned } from '../../../engine/text/phrase'
import { panicAt } from './panic-table'

export const panicked = outcome<{ who: Id; die: number; stress: number }>(
  'panicked',
  ({ who, die, stress }, people) => {
    const { name, words } = panicAt(die + stress)
    return {
      kind: 'roll',
      text: say`${people.name(who)} panics: ${toned('wound', name)}${words && `, ${words}`}`,
      detail: say`${die} + Stress ${stress} = ${toned('strong', die + stress)} on the Panic table`,
      dice: { sides: 10, faces: [die], kept: [0] },
      seen: people.isFriendly(who) ? `${people.name(who)} panics: ${name}` : undefined,
    }
  },
)
