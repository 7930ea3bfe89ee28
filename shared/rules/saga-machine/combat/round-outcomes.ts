import { outcome } from '../../../engine/outcome'
import type { Id } from '../../../engine/records'
import { joined, plain, say, toned } from '../../../engine/text/phrase'
import type { Modifier } from '../dice/pool'
import { modifierWords } from '../dice/test-outcomes'
import type { Reaction, ReactionTerms } from './defense'

interface DefenseRolled {
  who: Id
  faces: number[]
  kept: number[]
  modifiers: Modifier[]
  die: number
  defense: number
  willpower: number
}

export const defenseRolled = outcome<DefenseRolled>(
  'guardRolled',
  ({ who, faces, kept, modifiers, die, defense, willpower }, people) => ({
    kind: 'roll',
    text: say`${people.name(who)} has Defense TN ${defense} and Willpower TN ${willpower}`,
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

export const reactionWords = ({ bonus, fixed }: ReactionTerms, tn: number) =>
  fixed === undefined
    ? `d10 + ${bonus} replaces TN ${tn} for the round if it is higher.`
    : `Parry ${bonus} makes the TN ${fixed} for the round, with no roll and in place of any Dodge.`

const REACTS: Record<Reaction, string> = { dodge: 'dodges', parry: 'parries', resist: 'resists' }

interface Reacted {
  who: Id
  reaction: Reaction
  /** Null for a Parry. */
  die: number | null
  bonus: number
  from: number
  tn: number
}

export const reacted = outcome<Reacted>('reacted', ({ who, reaction, die, bonus, from, tn }, people) => {
  const reacts = say`${people.name(who)} ${REACTS[reaction]}`
  const added = { dodge: 'Defense', parry: 'Parry', resist: 'Willpower' }[reaction]
  return {
    kind: 'roll',
    text: say`${reacts}: TN ${tn > from ? say`${from} → ${toned('strong', tn)}` : `stays ${from}`}`,
    detail: say`${die ?? `TN ${from}`} + ${added} ${bonus} = ${toned('strong', (die ?? from) + bonus)}`,
    dice: die === null ? undefined : { sides: 10, faces: [die], kept: [0] },
    seen: people.isFriendly(who) ? plain(reacts) : undefined,
  }
})
