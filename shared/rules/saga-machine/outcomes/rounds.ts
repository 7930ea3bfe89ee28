import { outcome } from '../../../engine/outcome'
import { joined, plain, say, toned } from '../../../engine/phrase'
import type { Id } from '../../../engine/records'
import type { Reaction } from '../guard'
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

export const REACTION_NAMES: Record<Reaction, string> = { dodge: 'Dodge', parry: 'Parry', resist: 'Resist' }

const REACTS: Record<Reaction, string> = { dodge: 'dodges', parry: 'parries', resist: 'resists' }

interface Reacted {
  who: Id
  reaction: Reaction
  die: number
  score: number
  /** Her score, and any Parry. */
  bonus: number
  from: number
}

export const reacted = outcome<Reacted>('reacted', ({ who, reaction, die, score, bonus, from }, cast) => {
  const total = die + bonus
  const deed = say`${cast.name(who)} ${REACTS[reaction]}`
  const added = `${reaction === 'resist' ? 'Willpower' : 'Defense'} ${score}${bonus > score ? ` + Parry ${bonus - score}` : ''}`
  return {
    kind: 'roll',
    text: say`${deed}: TN ${total > from ? say`${from} → ${toned('strong', total)}` : `stays ${from}`}`,
    detail: say`${die} + ${added} = ${toned('strong', total)}`,
    dice: { sides: 10, faces: [die], kept: [0] },
    seen: cast.isFriendly(who) ? plain(deed) : undefined,
  }
})
