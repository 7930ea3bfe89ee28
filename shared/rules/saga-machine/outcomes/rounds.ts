import { outcome } from '../../../engine/outcome'
import { joined, say } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import type { Modifier } from '../pool'
import { modifierWords } from './tests'

interface GuardRolled {
  who: Id
  faces: number[]
  kept: number[]
  modifiers: Modifier[]
  die: number
  defense: number
  willpower: number
}

export const guardRolled = outcome<GuardRolled>(
  'guardRolled',
  ({ who, faces, kept, modifiers, die, defense, willpower }, cast) => ({
    kind: 'roll',
    text: say`${cast.name(who)} has Defense TN ${defense} and Willpower TN ${willpower}`,
    detail: joined([
      `${die} + Defense ${defense - die}`,
      `${die} + Willpower ${willpower - die}`,
      ...modifiers.map(modifierWords),
    ]),
    dice: { sides: 10, faces, kept },
    quiet: true,
  }),
)
